<?php
/** Works out the height that an element will take, so that the page stands still when the script arrives. */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

const BAR_HEIGHT = 44;
const PAD_HEIGHT = 110;

/** The custom properties from which the markup's style sheet reserves the space. */
function reserved_space( string $game, array $attributes ): array {
	[ $size, $board, $controls ] = array_map(
		fn( $name ) => tidy( $attributes[ $name ] ?? '' ),
		array( 'size', 'board', 'controls' )
	);
	$height_of = fn( $height, $names, $by_default = true ) => shows_any( $controls, $names, $by_default ) ? $height : 0;

	if ( 'slide-puzzle' === $game ) {
		[ $columns, $rows ] = board_sides( $board ) ?? sides( $size, array( 3, 10 ), array( 3, 10 ) ) ?? array( 4, 4 );

		// The size picker shares the bar of the stats, and stays away where the author chose the game.
		$is_chosen  = $size || isset( $attributes['seed'] ) || isset( $attributes['daily'] );
		$head       = max( $height_of( BAR_HEIGHT, 'stats' ), $board ? 0 : $height_of( BAR_HEIGHT, 'size', ! $is_chosen ) );
		$shape      = min( 1, $rows / $columns );
		$bars       = $head + $height_of( BAR_HEIGHT, 'new undo hint solve peek settings sound' );
		$touch_bars = $bars;
	} else {
		[ $columns, $rows ] = sides( $size, array( 6, 30 ), array( 8, 40 ) ) ?? array( 14, 18 );

		$shape      = $rows > 1.5 * $columns ? 1.25 : 1;
		$buttons    = $height_of( BAR_HEIGHT, 'new pause settings sound' );
		$bars       = $buttons + $height_of( PAD_HEIGHT, 'pad', false );
		$touch_bars = $buttons + $height_of( PAD_HEIGHT, 'pad' );
	}
	return array(
		'--reserved-shape'      => sprintf( '%.4F', $shape ),
		'--reserved-bars'       => "{$bars}px",
		'--reserved-touch-bars' => "{$touch_bars}px",
	);
}

/** Lower case, with the full-width digits and signs that the elements accept too. */
function tidy( string $text ): string {
	$full_width = preg_split( '//u', '０１２３４５６７８９ｘＸ×＊，／：＋－–　', -1, PREG_SPLIT_NO_EMPTY );
	return trim( strtolower( str_replace( $full_width, str_split( '0123456789xxx*,/:+-- ' ), $text ) ) );
}

/** The columns and rows of `5` or `4x3`, each within its limits. */
function sides( string $size, array $column_limits, array $row_limits ): ?array {
	if ( ! preg_match( '/^(\d+)(?:\s*(?:[x*,]|by)\s*(\d+))?$/', $size, $found ) ) {
		return null;
	}
	$clamp = fn( $side, $limits ) => max( $limits[0], min( $limits[1], (int) $side ) );
	return array( $clamp( $found[1], $column_limits ), $clamp( $found[2] ?? $found[1], $row_limits ) );
}

/** The columns and rows of a puzzle's `3x3:1,2,…`, of `1 2 3/4 5 6/…`, or of a bare list, which is square. */
function board_sides( string $board ): ?array {
	if ( preg_match( '/^(.*?)\s*:/', $board, $found ) ) {
		return sides( $found[1], array( 3, 10 ), array( 3, 10 ) );
	}
	$tiles = preg_match_all( '/\d+/', $board );
	$rows  = preg_match_all( '~\d[^/\n;|]*~', $board );
	if ( $tiles < 9 ) {
		return null;
	}
	return $rows > 1 ? array( $tiles / $rows, $rows ) : array( 1, 1 );
}

/** Whether `controls`, a full list or changes such as `+solve -hint`, leaves any of the named ones on. */
function shows_any( string $controls, string $names, bool $by_default ): bool {
	preg_match_all( '/([+-]?)\s*([a-z]+)/', $controls, $words );
	$signs      = array_combine( $words[2], $words[1] );
	$by_default = $by_default && ! in_array( '', $signs, true );
	foreach ( explode( ' ', $names ) as $name ) {
		if ( isset( $signs[ $name ] ) ? '-' !== $signs[ $name ] : $by_default ) {
			return true;
		}
	}
	return false;
}
