const LARGEST_FILE = 50_000_000;
/** In pixels: sharp on a dense screen, and small enough to mail. */
const SHORTER_SIDE = 1200;
/** No board is more oblong than 10 by 3, so nothing past this would ever show. */
const LONGER_SIDE = 4000;

const dataUrlOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });

/** Drawing it afresh also leaves out what a camera noted, such as the place. */
function redraw(image) {
  const scale = Math.min(1, SHORTER_SIDE / Math.min(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.round(side * scale));
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(width, LONGER_SIDE);
  canvas.height = Math.min(height, LONGER_SIDE);
  const context = Object.assign(canvas.getContext('2d'), {
    fillStyle: '#fff',
    imageSmoothingQuality: 'high',
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  return canvas.toDataURL('image/jpeg', 0.88);
}

/** Resolves to a picture file as a data URL, scaled down if it is huge. Rejects with a message to show. */
export async function inlinePicture(blob) {
  if (blob.size > LARGEST_FILE) throw new Error('That file is over 50 MB. Choose a smaller picture.');
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await image.decode();
    return blob.type.startsWith('image/svg') ? await dataUrlOf(blob) : redraw(image);
  } catch (cause) {
    throw new Error('This browser can’t read that picture. Try a JPEG, PNG, WebP or SVG.', { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
