import type { Clock } from '@foothold/service-kit';

/** Runs with real time, from wherever a test has moved it. */
export class TestClock implements Clock {
  private offsetMs = 0;

  now() {
    return new Date(Date.now() + this.offsetMs);
  }

  advance({ seconds = 0, minutes = 0, hours = 0, days = 0 }) {
    this.offsetMs += (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
  }

  set(instant: string) {
    this.offsetMs = Date.parse(instant) - Date.now();
  }
}
