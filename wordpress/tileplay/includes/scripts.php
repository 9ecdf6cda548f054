<?php
/**
 * Chooses a game's script. Its own is the smallest, and loads hints, languages and other parts from its folder. A
 * script that was moved or combined can't find them, so where that may happen the one file that holds all is used.
 */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

const ONE_FILE_OPTION = 'tileplay_one_file';

/** The folders of plugins that minify, combine or move scripts, or add `integrity` to them. */
const OPTIMISERS = array(
	'autoptimize',
	'breeze',
	'fast-velocity-minify',
	'flying-press',
	'hummingbird-performance',
	'jetpack-boost',
	'litespeed-cache',
	'merge-minify-refresh',
	'nitropack',
	'page-optimize',
	'perfmatters',
	'sg-cachepress',
	'swift-performance-lite',
	'w3-total-cache',
	'wp-asset-clean-up',
	'wp-fastest-cache',
	'wp-optimize',
	'wp-rocket',
	'wp-sri',
);

add_action( 'admin_init', __NAMESPACE__ . '\register_one_file_setting' );

/** The address of one of the plugin's files. It changes with each upload, since a cached script would ask for parts that are gone. */
function file_url( string $path ): string {
	return add_query_arg( 'ver', VERSION . '.' . filemtime( dirname( PLUGIN ) . "/$path" ), plugins_url( $path, PLUGIN ) );
}

function enqueue_game( string $game ): void {
	$is_one_file = get_option( ONE_FILE_OPTION ) || active_optimisers();
	$file        = $is_one_file ? 'tileplay.all' : $game;
	wp_enqueue_script( 'tileplay-' . ( $is_one_file ? 'all' : $game ), file_url( "dist/$file.js" ), array(), null, true );
}

function active_optimisers(): array {
	$plugins = array_merge( (array) get_option( 'active_plugins' ), array_keys( get_site_option( 'active_sitewide_plugins', array() ) ) );
	return array_intersect( OPTIMISERS, array_map( 'dirname', $plugins ) );
}

function register_one_file_setting(): void {
	register_setting( 'media', ONE_FILE_OPTION, array( 'sanitize_callback' => 'absint' ) );
	add_settings_section( 'tileplay', __( 'Tileplay games', 'tileplay' ), '__return_null', 'media' );
	add_settings_field( ONE_FILE_OPTION, __( 'Script', 'tileplay' ), __NAMESPACE__ . '\print_one_file_setting', 'media', 'tileplay' );
}

function print_one_file_setting(): void {
	$optimisers = implode( ', ', active_optimisers() );
	$help       = $optimisers
		/* translators: %s: names of plugins. */
		? sprintf( __( 'The games already load as one file, since this site uses %s.', 'tileplay' ), $optimisers )
		: __( 'Turn this on if hints, the opponent or a language fail to load, as they do when a plugin or your host combines or moves scripts. The file is larger.', 'tileplay' );
	printf(
		'<label><input type="checkbox" name="%s" value="1"%s> %s</label><p class="description">%s</p>',
		esc_attr( ONE_FILE_OPTION ),
		checked( (bool) get_option( ONE_FILE_OPTION ), true, false ),
		esc_html__( 'Always load the games as one file', 'tileplay' ),
		esc_html( $help )
	);
}
