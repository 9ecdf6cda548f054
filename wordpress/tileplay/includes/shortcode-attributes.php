<?php
/** Reads a shortcode's attributes as people type them. WordPress's own parser would split `goal=“40 lines”`. */

namespace Tileplay;

defined( 'ABSPATH' ) || exit;

// The entities are what editors and wptexturize() make of quotes.
const DOUBLE_QUOTE = '(?:["“”„«»″]|&(?:quot|[lr]dquo|\#(?:822[012]|8243|171|187));)';
const SINGLE_QUOTE = '(?:[\'‘’‚′]|&(?:[lr]squo|\#(?:821[678]|8242));)';

/** Returns the values by their names in lower case. A bare flag, such as `daily`, has an empty value. */
function parse_attributes( string $text, array $known_names ): array {
	$double = DOUBLE_QUOTE;
	$single = SINGLE_QUOTE;
	$space  = '(?:\s|&nbsp;)';
	$known  = implode( '|', $known_names );
	// A quote inside a value is followed by more of the value; the closing one by flags, a name or nothing.
	$closes = "(?= ,? (?:$space*+ [\w-]++)*+ $space*+ (?:=|$) )";
	$word   = "(?! [\w-]++ $space*+ = ) (?:(?!$space).)++";

	$pattern = "/([\w-]++) (?: $space*+ = $space*+ (?|
		\"([^\"]*+)\" (?=$space|$)
		| $double $space*+ (.*?) $space*+ $double $closes
		| $single (.*?) $single $closes
		| ( $word (?: $space++ (?!(?:$known)(?:$space|$)) $word )*+ )
	)? )? | $space/isux";

	// wpautop() marks the line breaks of a shortcode that spans lines.
	preg_match_all( $pattern, preg_replace( '~(?:<br\s*/?>|</?p>)\n?~', "\n", $text ), $found, PREG_SET_ORDER );
	$attributes = array();
	foreach ( $found as $attribute ) {
		$attributes[ strtolower( $attribute[1] ?? '' ) ] = $attribute[2] ?? '';
	}
	return $attributes;
}
