<?php
/** Reads as much of a game's options as decides the shape of its board. */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

/** The board's height for its width. `$figures` are the game's, from space.json. */
function board_ratio( string $game, array $options, array $figures ): float {
	$given = fn( $name ) => tidy( $options[ $name ] ?? '' );
	$sides = sides( $given( 'size' ), $figures['sides'] ) ?? sides( $figures['size'] ?? '', $figures['sides'] );
	if ( 'slide-puzzle' === $game ) {
		$aspect = aspect( $given( 'aspect' ) );
		if ( $aspect ) {
			return 1 / $aspect;
		}
		// Pictures whose shapes are not known yet get a square.
		$is_open = in_array( $given( 'aspect' ), array( 'picture', 'square' ), true ) || $given( 'pictures' );
		$sides   = $is_open ? null : board_sides( $given( 'board' ), $figures['sides'] ) ?? $sides;
	}
	return $sides ? $sides[1] / $sides[0] : 1;
}

/** Lower case and without quotes, with the full-width digits and signs that the elements accept too. */
function tidy( string $text ): string {
	$variants = preg_split( '//u', '０１２３４５６７８９ｘＸ×＊，．／：∶＋－–　', -1, PREG_SPLIT_NO_EMPTY );
	$plain    = str_replace( $variants, str_split( '0123456789xxx*,./::+-- ' ), $text );
	return trim( strtolower( preg_replace( '/["\'“”„‘’«»″′]/u', '', $plain ) ?? '' ) );
}

function clamp( float $number, float $min, float $max ): float {
	return max( $min, min( $max, $number ) );
}

/** The columns and rows of `5` or `4x3`, each within its limits. */
function sides( string $size, array $limits ): ?array {
	if ( ! preg_match( '/^(\d+)(?:\s*(?:[x*,]|by)\s*(\d+))?$/', $size, $found ) ) {
		return null;
	}
	return array( clamp( $found[1], ...$limits[0] ), clamp( $found[2] ?? $found[1], ...$limits[1] ) );
}

/** The columns and rows of a puzzle's `3x3:1,2,…`, of `1 2 3/4 5 6/…`, or of a bare list, which is square. */
function board_sides( string $board, array $limits ): ?array {
	if ( preg_match( '/^(.*?)\s*:/', $board, $found ) ) {
		return sides( $found[1], $limits );
	}
	$tiles = preg_match_all( '/\d+/', $board );
	$rows  = preg_match_all( '~\d[^/\n;|\]]*~', $board );
	if ( $tiles < $limits[0][0] * $limits[1][0] ) {
		return null;
	}
	return $rows > 1 ? array( $tiles / $rows, $rows ) : array( 1, 1 );
}

/** The width for the height of `16:9`, `16/9`, `16 9`, `1.5` or `1,5`. */
function aspect( string $text ): ?float {
	$number = '(\d*[.,]?\d+)(?:\s*px)?';
	if ( ! preg_match( "~^$number(?:(?:\s*(?:[:/x*-]|by|to)\s*|\s+)$number)?$~", $text, $found ) ) {
		return null;
	}
	[ $width, $height ] = array_map( 'floatval', str_replace( ',', '.', array( $found[1], $found[2] ?? '1' ) ) );
	return $width && $height ? fitting_aspect( $width, $height ) : null;
}

function fitting_aspect( float $width, float $height ): float {
	return clamp( $width / $height, ...read_json( SPACE )['ASPECT_LIMITS'] );
}
