// Writes the files from which VS Code and JetBrains' editors complete the games' tags in HTML.
import { readFileSync } from 'node:fs';
import { generateJetBrainsWebTypes } from 'custom-element-jet-brains-integration';
import { generateVsCodeCustomElementData } from 'custom-element-vs-code-integration';

const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));

/** The tools offer each member of a type as a value, and an attribute takes no `string[]` or `Switch`. */
function attributeType(propertyType) {
  if (propertyType === 'boolean') return propertyType;
  const members = propertyType.replace('Switch', "'on' | 'off'").split(' | ');
  const values = members.filter((member) => /^('[\w-]+'|\d+)$/.test(member));
  return values.length && !members.includes('string') ? values.join(' | ') : 'string';
}

for (const { attributes } of manifest.modules.flatMap(({ declarations }) => declarations)) {
  for (const attribute of attributes) attribute.type = { text: attributeType(attribute.type?.text ?? '') };
}

generateVsCodeCustomElementData(manifest, { cssFileName: null });
generateJetBrainsWebTypes(manifest, { packageJson: false });
