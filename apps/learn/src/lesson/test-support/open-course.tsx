import { QueryProvider } from '@foothold/query';
import { renderPage } from '@foothold/testing/web';
import { fireEvent, screen } from '@testing-library/react';
import { buyer } from '../../test-support/serve-course';
import { CourseContentPage } from '../course-content-page';

/** jsdom has no layout, media or fullscreen. These do as much as the page asks of them. */
function imitateBrowser() {
  Element.prototype.scrollIntoView = () => undefined;

  const setPaused = (video: HTMLMediaElement, paused: boolean) => {
    Object.defineProperty(video, 'paused', { value: paused, configurable: true });
    fireEvent(video, new Event(paused ? 'pause' : 'play'));
  };
  Object.assign(HTMLMediaElement.prototype, {
    load: () => undefined,
    play: async function () {
      setPaused(this, false);
    },
    pause: function () {
      setPaused(this, true);
    },
  });

  Object.assign(document, { fullscreenEnabled: true, fullscreenElement: null });
  Element.prototype.requestFullscreen = async function () {
    Object.assign(document, { fullscreenElement: this });
    fireEvent(document, new Event('fullscreenchange'));
  };
}

export function openCourse(search = '') {
  imitateBrowser();
  const page = (
    <QueryProvider>
      <CourseContentPage Discussion={() => null} />
    </QueryProvider>
  );
  return renderPage(page, { at: `/course-content${search}`, as: buyer });
}

export const findButton = (name: string | RegExp) => screen.findByRole('button', { name });
export const findLink = (name: string | RegExp) => screen.findByRole('link', { name });
