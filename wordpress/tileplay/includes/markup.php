<?php
/** Writes a game into the page, for both the block and the shortcode. */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

/** These fill the element's slots, and are not its attributes. */
const SLOTTED = array( 'start', 'game-over', 'link', 'link-text' );

/**
 * Centres the game and, until its script has run, shows an empty card and hides its messages. It goes with each game,
 * because a classic theme has already printed the page's head when it comes to a post.
 */
function style_sheet( string $game ): string {
	[ 'DEFAULT_WIDTH' => $width, 'LEAST_WINDOW' => $least, 'SIDEWAYS_PHONE' => $sideways, 'EMPTY_CARDS' => $cards ] = read_json( SPACE );
	return '.tileplay>*{margin-inline:auto}'
		. ".tileplay>:not(:defined){display:block;width:min(100%,{$width}px);max-height:max(100svh,{$least}px);overflow:hidden}"
		. ".tileplay>$game:not(:defined){{$cards[ $game ]}}"
		. '.tileplay>[theme=light i]:not(:defined){color-scheme:light}.tileplay>[theme=dark i]:not(:defined){color-scheme:dark}'
		. '.tileplay>:not(:defined)>*{display:none}'
		. '.tileplay>:not(:defined)::before{content:"";display:block;height:var(--reserved-bars);'
		. 'box-sizing:content-box;padding-top:calc(100%*var(--reserved-shape))}'
		. '@media(pointer:coarse){.tileplay>:not(:defined)::before{height:var(--reserved-touch-bars)}}'
		. "@media $sideways{.tileplay>block-drop:not(:defined){width:100%}}"
		. '.tileplay [slot=actions]{text-decoration:none}'
		. '.tileplay [slot=win]>*{margin-block:.5em}';
}

/**
 * @param array  $given   The author's attributes, unchecked.
 * @param string $message The win message, as safe HTML.
 * @param string $wrapper The attributes of the wrapper, as safe HTML.
 */
function render_game( string $game, array $given, string $message, string $wrapper = '' ): string {
	// A feed reader drops the script and the style, and would show nothing but the messages.
	if ( is_feed() ) {
		return sprintf( '<p><a href="%s">%s</a></p>', esc_url( get_permalink() ), esc_html__( 'Play the game', 'tileplay' ) );
	}
	enqueue_game( $game );

	$given['controls'] = $given['data-controls'] ?? $given['controls'] ?? null;

	$values = checked_values( allowed_names( $game ), $given );
	if ( 'slide-puzzle' === $game ) {
		$values = with_known_aspect( with_gallery( $values, (array) ( $given['gallery'] ?? array() ) ) );
	}
	// In a list of posts, the page's own address would soon lead to other ones.
	if ( doing_filter( 'the_content' ) && ! is_singular() && get_post() ) {
		$values['share-url'] ??= get_permalink();
	}
	$options = array_diff_key( $values, array_flip( array_merge( COLOURS, SLOTTED ) ) );
	$style   = inline_style( reserved_space( $game, $options ), $values );
	$element = "<$game" . html_attributes( as_attributes( $options ) + array( 'style' => $style ) ) . '>' . preload( $options ) . slots( $values, $message ) . "</$game>";

	// A <div> right around the element keeps it out of any paragraph, which the message would end, and the element too.
	return "<div $wrapper><style>" . style_sheet( $game ) . "</style><div class=\"tileplay\">$element</div></div>";
}

/** Minifiers take `controls` for a video's switch, and empty it. */
function as_attributes( array $options ): array {
	return array_combine( preg_replace( '/^controls$/', 'data-controls', array_keys( $options ) ), $options );
}

/** Starts the download of a puzzle's picture with the page. */
function preload( array $options ): string {
	$href = first_picture( $options );
	return $href ? '<link rel="preload" as="image"' . html_attributes( array( 'href' => $href ) ) . '>' : '';
}

function inline_style( array $properties, array $values ): string {
	foreach ( wp_array_slice_assoc( $values, COLOURS ) as $name => $colour ) {
		$properties[ "--tileplay-$name" ] = $colour;
	}
	return implode( ';', array_map( fn( $name, $value ) => "$name:$value", array_keys( $properties ), $properties ) );
}

/** The one block-level child comes last: wpautop() would put whatever follows it in a paragraph, and so out of its slot. */
function slots( array $values, string $message ): string {
	$html = '';
	foreach ( array( 'start', 'game-over' ) as $slot ) {
		$text = trim( $values[ $slot ] ?? '' );
		if ( '' !== $text ) {
			$html .= "<span slot=\"$slot\">" . html_text( $text ) . '</span>';
		}
	}
	if ( isset( $values['link'] ) ) {
		$text  = trim( $values['link-text'] ?? '' ) ?: wp_parse_url( $values['link'], PHP_URL_HOST ) ?? $values['link'];
		$html .= '<a slot="actions"' . html_attributes( array( 'href' => $values['link'] ) ) . '>' . html_text( $text ) . '</a>';
	}
	return is_blank( $message ) ? $html : "$html<div slot=\"win\">$message</div>";
}

function html_attributes( array $attributes ): string {
	$html = '';
	foreach ( $attributes as $name => $text ) {
		$html .= " $name=\"" . html_text( $text ) . '"';
	}
	return $html;
}

function html_text( string $text ): string {
	// Unlike esc_attr(), this keeps text that looks like an entity.
	$escaped = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// Later filters would act on brackets and line breaks.
	return strtr( $escaped, array( '[' => '&#091;', ']' => '&#093;', "\n" => '&#010;' ) );
}

function is_blank( string $html ): bool {
	return '' === trim( preg_replace( '~</?(p|br)\b[^>]*>|&nbsp;~', '', $html ) );
}
