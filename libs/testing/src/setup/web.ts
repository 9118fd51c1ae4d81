import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';
import './node';

configure({ asyncUtilTimeout: 10_000 });

let consoleError: jest.SpyInstance;

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  window.scrollTo = () => undefined;
  Element.prototype.scrollIntoView = () => undefined;
  consoleError = jest.spyOn(console, 'error');
});

// React reports real faults (missing keys, bad nesting) only through the console.
afterEach(() => {
  expect(consoleError).not.toHaveBeenCalled();
});
