<?php
/** Decides which of an author's attributes reach the page. The elements themselves judge the options' values. */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

/** These set the custom property `--tileplay-<name>`, and are not attributes of the element. */
const COLOURS = array( 'accent', 'accent-text', 'background', 'text' );

/** The allow-list of both the block and the shortcode is `attributes` in the game's block.json. */
function allowed_names( string $game ): array {
	static $names = array();
	// Read from the file, since WordPress and other plugins add attributes to a registered block.
	return $names[ $game ] ??= array_keys(
		wp_json_file_decode( dirname( PLUGIN ) . "/blocks/$game/block.json", array( 'associative' => true ) )['attributes']
	);
}

/** Takes values as a post holds them, with HTML entities, and returns the allowed ones as plain text. */
function allowed_attributes( string $game, array $given ): array {
	$allowed = array();
	foreach ( allowed_names( $game ) as $name ) {
		if ( is_string( $given[ $name ] ?? null ) ) {
			$allowed[ $name ] = checked_value( $name, html_entity_decode( $given[ $name ], ENT_QUOTES | ENT_HTML5, 'UTF-8' ) );
		}
	}
	return array_filter( $allowed, 'is_string' );
}

/** Null for a colour that is not hex, and for a picture that is not on the web. */
function checked_value( string $name, string $value ): ?string {
	if ( in_array( $name, COLOURS, true ) ) {
		return preg_match( '/^\s*#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\s*$/i', $value, $hex ) ? "#$hex[1]" : null;
	}
	if ( 'src' === $name ) {
		// The editor turns a pasted address into a link.
		return sanitize_url( wp_strip_all_tags( $value ), array( 'http', 'https' ) ) ?: null;
	}
	return $value;
}
