/** Opens the system's share sheet, or else copies the text. Call it within the player's gesture. */
export async function share(text: string): Promise<'shared' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // The player closed the sheet, and wants nothing more.
    if ((error as Error).name === 'AbortError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}
