/** Small enough that even noise fits the room's limit as a PNG, and sharp on a wall clock. */
const SIDE_MAX = 320;
const FILE_BYTES_MAX = 32 * 1024 * 1024;

/** The pages' policy lets a picture come from a `data:` address, and not from a `blob:`. */
function addressOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('That file could not be read.'));
    reader.readAsDataURL(file);
  });
}

/** Any picture that the browser can show, redrawn as a small PNG, in base64. An SVG's scripts never run in an image. */
export async function logoIn(file: File): Promise<string> {
  if (file.size > FILE_BYTES_MAX) throw new Error('That file is over 32 MB. Choose a smaller picture.');
  const picture = new Image();
  picture.src = await addressOf(file);
  await picture.decode().catch((cause: unknown) => {
    throw new Error('That file is not a picture. Choose a PNG, JPEG, WebP or SVG file.', { cause });
  });
  const scale = SIDE_MAX / Math.max(picture.naturalWidth, picture.naturalHeight, 1);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(picture.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(picture.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot redraw the picture.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}
