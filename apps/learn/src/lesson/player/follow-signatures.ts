/** A signed address ends in `<signature>/<folder>/<file>`, and each video has a folder of its own. */
const folderOf = (url: string) => url.split('/').at(-2);

/**
 * Gives each request of a stream the newest signature for its video. If the owner replaces the
 * video meanwhile, the stream stays with the old one: bytes of the two cannot be mixed.
 */
export function followSignatures(newestPlaylistUrl: () => string) {
  let playlistUrl = newestPlaylistUrl();

  return (url: string) => {
    const newest = newestPlaylistUrl();
    if (folderOf(newest) === folderOf(playlistUrl)) playlistUrl = newest;
    return playlistUrl.replace(/[^/]+$/, url.slice(url.lastIndexOf('/') + 1));
  };
}
