/** What has been started, to be stopped in the opposite order. */
export class StopList {
  private readonly stops: (() => unknown)[] = [];

  add(stop: () => unknown) {
    this.stops.push(stop);
  }

  /** One failure does not keep the rest running. */
  async stopAll() {
    for (const stop of this.stops.splice(0).reverse()) {
      try {
        await stop();
      } catch (error) {
        console.error(error);
      }
    }
  }
}
