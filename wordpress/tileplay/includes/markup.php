<?php
/** Writes a game into the page, for both the block and the shortcode. */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

/**
 * Centres the game and, until its script has run, holds its space and hides its message. It goes with each game,
 * because a classic theme has already printed the page's head when it comes to a post.
 */
const STYLE = '.tileplay>*{margin-inline:auto}'
	. '.tileplay>:not(:defined){display:block;width:min(100%,480px);max-height:max(100svh,240px);overflow:hidden}'
	. '.tileplay>:not(:defined)>*{display:none}'
	. '.tileplay>:not(:defined)::before{content:"";display:block;height:var(--reserved-bars);'
	. 'box-sizing:content-box;padding-top:calc(100%*var(--reserved-shape))}'
	. '@media(pointer:coarse){.tileplay>:not(:defined)::before{height:var(--reserved-touch-bars)}}'
	. '.tileplay [slot=win]>*{margin-block:.5em}';

function script_url( string $game ): string {
	// A script works only with the lazy parts of its own build, so no cache may keep it past an upload.
	$version = VERSION . '.' . filemtime( dirname( PLUGIN ) . "/dist/$game.js" );
	return add_query_arg( 'ver', $version, plugins_url( "dist/$game.js", PLUGIN ) );
}

/**
 * @param array  $given   The author's attributes, unchecked.
 * @param string $message The win message, as safe HTML.
 * @param string $wrapper The attributes of the wrapper, as safe HTML.
 */
function render_game( string $game, array $given, string $message, string $wrapper = '' ): string {
	// A feed reader drops the script and the style, and would show nothing but the win message.
	if ( is_feed() ) {
		return sprintf( '<p><a href="%s">%s</a></p>', esc_url( get_permalink() ), esc_html__( 'Play the game', 'tileplay' ) );
	}
	wp_enqueue_script( "tileplay-$game", script_url( $game ), array(), null, true );

	$attributes = allowed_attributes( $game, $given );
	$properties = reserved_space( $game, $attributes );
	$html       = '';
	foreach ( $attributes as $name => $value ) {
		if ( in_array( $name, COLOURS, true ) ) {
			$properties[ "--tileplay-$name" ] = $value;
		} else {
			$html .= html_attribute( $name, $value );
		}
	}
	$declarations = array_map( fn( $name, $value ) => "$name:$value", array_keys( $properties ), $properties );
	$html        .= html_attribute( 'style', implode( ';', $declarations ) );
	$slot         = is_blank( $message ) ? '' : "<div slot=\"win\">$message</div>";

	// A <div> right around the element keeps it out of any paragraph, which the message would end, and the element too.
	return "<div $wrapper><style>" . STYLE . "</style><div class=\"tileplay\"><$game$html>$slot</$game></div></div>";
}

function html_attribute( string $name, string $text ): string {
	// Unlike esc_attr(), this keeps text that looks like an entity.
	$escaped = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	// Later filters would act on brackets and line breaks.
	return " $name=\"" . strtr( $escaped, array( '[' => '&#091;', ']' => '&#093;', "\n" => '&#010;' ) ) . '"';
}

function is_blank( string $html ): bool {
	return '' === trim( preg_replace( '~</?(p|br)\b[^>]*>|&nbsp;~', '', $html ) );
}
