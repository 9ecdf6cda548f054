<?php
/** A puzzle's pictures. A gallery is a list of `src`, `alt`, `size` and `date`, which is how the block stores it. */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

/** The shortcode's list that gives each picture a field. */
const LISTS = array( 'alt' => 'captions', 'size' => 'sizes', 'date' => 'dates' );

/** The options with a gallery as `pictures`, in place of any other picture. One that is not on the web is left out. */
function with_gallery( array $options, array $gallery ): array {
	$check    = fn( $picture ) => array_filter( checked_values( array( 'src', 'alt', 'size', 'date' ), (array) $picture ), 'strlen' );
	$pictures = array_values( array_filter( array_map( $check, $gallery ), fn( $picture ) => isset( $picture['src'] ) ) );
	if ( $pictures ) {
		unset( $options['src'], $options['alt'] );
		$options['pictures'] = wp_json_encode( $pictures, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE );
	}
	return $options;
}

/** `aspect="picture"` moves the page when the picture arrives, so where its shape is known the element is told. */
function with_known_aspect( array $options ): array {
	$is_open    = 'picture' === tidy( $options['aspect'] ?? '' ) && isset( $options['src'] ) && ! isset( $options['pictures'] );
	$dimensions = $is_open ? dimensions_of( $options['src'] ) : null;
	if ( $dimensions ) {
		$options['aspect'] = sprintf( '%.4F', fitting_aspect( ...$dimensions ) );
	}
	return $options;
}

/** The picture that a new visitor gets first, unless that depends on the day. It follows first-picture.ts in src/. */
function first_picture( array $options ): ?string {
	$address = $options['src'] ?? null;
	$list    = json_decode( $options['pictures'] ?? '', true ) ?? split_addresses( $options['pictures'] ?? '' );
	if ( is_array( $list ) && $list ) {
		$figures  = read_json( SPACE )['slide-puzzle'];
		$is_daily = is_set( 'daily', $options, $figures ) || is_set( 'date', $options, $figures ) || array_column( $list, 'date' );
		$picture  = array_values( $list )[ (int) clamp( (int) tidy( $options['level'] ?? '' ), 1, count( $list ) ) - 1 ];
		$address  = $is_daily ? null : $picture['src'] ?? $picture;
	}
	return is_string( $address ) && ! preg_match( '/^data:|(\{|%7B)date(\}|%7D)/i', $address ) ? $address : null;
}

/** Makes a gallery of a shortcode's `ids` or `pictures`, and its `LISTS`, and adds to `$problems` what is wrong with them. */
function gallery_of( array $given, array &$problems ): array {
	$lists    = array_filter(
		array(
			'alt'  => split_captions( $given['captions'] ?? '' ),
			'size' => split_sizes( $given['sizes'] ?? '' ),
			'date' => split_dates( $given['dates'] ?? '' ),
		)
	);
	$pictures = array();
	foreach ( wp_parse_list( $given['ids'] ?? '' ) as $id ) {
		$pictures[] = library_picture( (int) $id );
		if ( ! end( $pictures ) ) {
			/* translators: %s: a number from the shortcode's ids. */
			$problems[] = sprintf( __( 'ids: the media library has no picture %s.', 'tileplay' ), $id );
		}
	}
	// Bare addresses need no gallery: the element takes them as they are.
	if ( ! $pictures && $lists ) {
		$pictures = array_map( fn( $src ) => array( 'src' => $src ), split_addresses( $given['pictures'] ?? '' ) );
	}

	foreach ( $lists as $field => $values ) {
		if ( count( $values ) !== count( $pictures ) ) {
			/* translators: 1: "captions", "sizes" or "dates", 2 and 3: numbers. */
			$text       = __( '%1$s: give one for each picture, with | between them (pictures: %2$d, %1$s: %3$d).', 'tileplay' );
			$problems[] = sprintf( $text, LISTS[ $field ], count( $pictures ), count( $values ) );
		}
		foreach ( array_filter( array_intersect_key( $values, $pictures ), 'strlen' ) as $index => $value ) {
			$pictures[ $index ][ $field ] = $value;
		}
	}
	return $pictures;
}

/** The addresses in a list, with or without commas between them. */
function split_addresses( string $text ): array {
	return preg_split( '/[,;]?(?:\s|&nbsp;)+|(?<=\.jpg|\.jpeg|\.png|\.gif|\.webp|\.avif|\.svg)[,;]/iu', wp_strip_all_tags( $text ), -1, PREG_SPLIT_NO_EMPTY ) ?: array();
}

function split_captions( string $text ): array {
	return '' === trim( $text ) ? array() : array_map( 'trim', preg_split( '/\||｜/u', $text ) );
}

/** Takes `3 4 5x4`, `3, 4, 5 x 4` or `3||5`, where an empty place has the game's own size. */
function split_sizes( string $text ): array {
	$joined = trim( preg_replace( '/\s*(x|×|\*|by)\s*/iu', '$1', $text ) );
	return '' === $joined ? array() : preg_split( '/\s*[|,]\s*|\s+/u', $joined );
}

/** A date with the name of a month has spaces in it, and may have a comma after its weekday or before its year. */
function split_dates( string $text ): array {
	$between = '/\s*[,;]\s*|\s+/u';
	if ( preg_match( '/[|｜]/u', $text ) ) {
		$between = '/[|｜;]/u';
	} elseif ( preg_match( '/[a-z]{3}/i', $text ) ) {
		$between = '/(?:;|(?<!day|mon|tue|wed|thu|fri|sat|sun),(?!\s*\d{4}\s*(?:[,;]|$)))\s*|\n\s*/imu';
	}
	return '' === trim( $text ) ? array() : array_map( 'trim', preg_split( $between, trim( $text ) ) );
}

/** Empty if there is no such picture. */
function library_picture( int $id ): array {
	// A camera's original is many times the size that the board shows.
	$src = $id ? wp_get_attachment_image_url( $id, 'large' ) : false;
	if ( ! $src ) {
		return array();
	}
	$alt = wp_get_attachment_caption( $id ) ?: get_post_meta( $id, '_wp_attachment_image_alt', true );
	return array(
		'src' => $src,
		'alt' => wp_strip_all_tags( $alt ),
	);
}

/** The width and height of a picture in the media library, or null. */
function dimensions_of( string $src ): ?array {
	if ( false === strpos( $src, wp_parse_url( wp_get_upload_dir()['baseurl'], PHP_URL_PATH ) . '/' ) ) {
		return null;
	}
	// Only an original can be looked up, and WordPress names each smaller copy by its size.
	if ( preg_match( '/-([1-9]\d*)x([1-9]\d*)\.\w+$/', $src, $found ) ) {
		return array( (int) $found[1], (int) $found[2] );
	}
	$id   = attachment_url_to_postid( $src );
	$file = $id ? wp_get_attachment_metadata( $id ) : array();
	return empty( $file['width'] ) ? null : array( $file['width'], $file['height'] );
}
