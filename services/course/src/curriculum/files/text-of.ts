import { decodeText, UnreadableFile } from '@foothold/importing';

/** Undefined for a file that is not text at all, where the decoder's advice is about CSV. */
export function textOf(content: Buffer): string | undefined {
  try {
    return decodeText(content);
  } catch (error) {
    if (error instanceof UnreadableFile && error.line === undefined) return undefined;
    throw error;
  }
}
