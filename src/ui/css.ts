/** Gives the one sheet that all elements share. It is made on first use, because Node has no sheets. */
export type Styles = () => CSSStyleSheet;

export function css([text]: TemplateStringsArray): Styles {
  let sheet: CSSStyleSheet | undefined;
  return () => {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(text);
    return sheet;
  };
}
