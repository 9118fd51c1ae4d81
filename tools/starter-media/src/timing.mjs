// A relaxed pace, since many learners read English as a second language.
const charactersPerSecond = 14;
const shortestSlideSeconds = 3;

function secondsToRead({ heading, narration, points }) {
  const characters = [heading, narration, ...points].join(' ').length;
  return Math.max(shortestSlideSeconds, Math.ceil(characters / charactersPerSecond));
}

/** When each section's slide starts and how long it stays, in whole seconds. */
export function timeSlides(sections) {
  let next = 0;
  return sections.map((section) => {
    const timing = { start: next, seconds: secondsToRead(section) };
    next += timing.seconds;
    return timing;
  });
}
