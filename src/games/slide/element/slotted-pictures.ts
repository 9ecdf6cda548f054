// The pictures among the element's children, as pages really have them: wrapped, and with the address held back.

/** What an `<img>` or a `<source>` has to say about which file to load. */
export type Candidate = Partial<Record<'src' | 'srcset' | 'sizes' | 'media' | 'type', string>>;

/** The `<source>`s of a picture, if it has any, and then its `<img>`. */
export type Candidates = Candidate[];

/** A lazy loader leaves a placeholder until the image scrolls into view, which ours never does. */
const namesOf = (name: string): string[] => [`data-${name}`, `data-lazy-${name}`, name];

const NAMES = {
  sizes: namesOf('sizes'),
  srcset: namesOf('srcset'),
  src: namesOf('src'),
  media: ['media'],
  type: ['type'],
};

/** The attributes on which a slotted picture depends. */
export const WATCHED = [
  ...Object.values(NAMES).flat(),
  'slot',
  'alt',
  'data-size',
  'data-scramble',
  'data-limit',
  'data-date',
];

function candidateOf(element: Element): Candidate {
  const entries = Object.entries(NAMES).map(([name, names]) => [
    name,
    names.map((each) => element.getAttribute(each)).find(Boolean),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value)) as Candidate;
}

export function candidatesOf(image: HTMLImageElement): Candidates {
  const sources = image.closest('picture')?.querySelectorAll('source') ?? [];
  return [...sources, image].map(candidateOf);
}

/** One image for each picture. */
export function findImages(host: Element): HTMLImageElement[] {
  const images = [...host.querySelectorAll('[slot=picture]')]
    .filter((element) => element.closest(host.localName) === host)
    .map((element) => (element.matches('img') ? element : element.querySelector('img')));
  return [...new Set(images)].filter(Boolean) as HTMLImageElement[];
}

/** A wrapper that an optimiser has put around a slotted image has no slot, and would show under the game. */
export function slotWrappers(host: Element): void {
  for (const child of host.children) {
    if (!child.slot && child.querySelector('img[slot=picture]') && child.matches('picture,a,span,p')) {
      if (!child.textContent.trim()) child.slot = 'picture';
    }
  }
}

/** Lets the browser choose among the candidates as it would in the page, and resolves once that file has loaded. */
export function loadImage(
  candidates: Candidates,
  crossOrigin: string | null = null,
): Promise<HTMLImageElement> {
  const picture = document.createElement('picture');
  for (const source of candidates.slice(0, -1)) {
    picture.append(Object.assign(document.createElement('source'), source));
  }
  const image = picture.appendChild(new Image());
  const { sizes, srcset, src } = candidates.at(-1)!;
  return new Promise((resolve, reject) => {
    image.onload = (): void => resolve(image);
    image.onerror = reject;
    Object.assign(image, { crossOrigin }, sizes && { sizes }, srcset && { srcset }, src && { src });
  });
}
