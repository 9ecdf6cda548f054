<?php
/**
 * Works out the height that an element will take, so that the page stands still when the script arrives. It follows
 * src/core/space.ts and src/core/controls.ts, from which the build writes the figures.
 */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

const SPACE = 'includes/space.json';

/** The custom properties from which the markup's style sheet reserves the space. */
function reserved_space( string $game, array $options ): array {
	[ $game => $figures, 'BAR_HEIGHTS' => $heights ] = read_json( SPACE );

	$frame   = $figures['frame'];
	$ratio   = board_ratio( $game, $options, $figures );
	$is_tall = isset( $frame['tall'] ) && $ratio > $frame['tall']['from'];
	$height  = fn( $is_touch ) => array_sum( wp_array_slice_assoc( $heights, shown_bars( $figures, $options, $is_touch ) ) ) . 'px';
	return array(
		'--reserved-shape'      => sprintf( '%.4F', $is_tall ? $frame['tall']['shape'] : clamp( $ratio, $frame['lowest'], 1 ) ),
		'--reserved-bars'       => $height( false ),
		'--reserved-touch-bars' => $height( true ),
	);
}

/** The names of the bars in which a control shows. */
function shown_bars( array $figures, array $options, bool $is_touch ): array {
	$controls = $figures['frame']['controls'];
	$any_set  = fn( $names ) => (bool) array_filter( (array) $names, fn( $name ) => is_set( $name, $options, $figures ) );
	$bars     = array();

	[ $signs, $keeps_others ] = read_controls( $options['controls'] ?? '', array_keys( $controls ) );
	foreach ( $controls as $name => $control ) {
		$by_default = $keeps_others
			&& empty( $control['optional'] )
			&& ( $is_touch || empty( $control['touch'] ) )
			&& ! $any_set( $control['unless'] ?? null )
			&& ( empty( $control['needs'] ) || $any_set( $control['needs'] ) );
		$is_shown   = isset( $signs[ $name ] ) ? '-' !== $signs[ $name ] : $by_default;
		if ( isset( $control['bar'] ) && $is_shown && ! $any_set( $control['never'] ?? null ) ) {
			$bars[] = $control['bar'];
		}
	}
	return $bars;
}

/** The sign before each name, and whether these are changes and not a full list. An unknown name voids them all. */
function read_controls( string $text, array $known_names ): array {
	preg_match_all( '/([+-]?)\s*([a-z]+)/', tidy( $text ), $words );
	[ , $signs, $names ] = $words;
	if ( array_diff( $names, $known_names, array( 'none' ) ) ) {
		return array( array(), true );
	}
	return array( array_combine( $names, $signs ), ! in_array( '', $signs, true ) );
}

/** A bare switch is on, and any other option needs a value. */
function is_set( string $name, array $options, array $figures ): bool {
	if ( ! isset( $options[ $name ] ) ) {
		return false;
	}
	$value = tidy( $options[ $name ] );
	return in_array( $name, $figures['switches'], true ) ? ! in_array( $value, array( 'off', 'false' ), true ) : '' !== $value;
}
