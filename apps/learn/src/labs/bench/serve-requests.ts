/** The worker's end of `LabWorker`. Its first message says that it has loaded. */
export function serveRequests(handle: (request: never) => Promise<unknown>) {
  self.addEventListener('message', ({ data }) => {
    // A reported error reaches the page, and a rejected promise would not.
    handle(data as never).then((reply) => self.postMessage(reply), reportError);
  });
  self.postMessage('loaded');
}
