import escapeHtml from 'escape-html';

const twoDigits = (number) => String(number).padStart(2, '0');
const withCode = (text) => escapeHtml(text).replace(/`(.+?)`/g, '<code>$1</code>');

function titleSlide(course, chapter) {
  return `<section class="slide title">
    <p class="label">${twoDigits(chapter.id)} / ${escapeHtml(chapter.moduleTitle)}</p>
    <h1>${escapeHtml(chapter.title)}</h1>
    <p class="course">${escapeHtml(course.title)}</p>
  </section>`;
}

function sectionSlide({ heading, points, code }, position, sections) {
  const steps = sections.map((_, step) => `<i class="${step <= position ? 'reached' : ''}"></i>`);
  const command = code[0]?.split('\n')[0];
  return `<section class="slide">
    <div class="steps">${steps.join('')}</div>
    <h2>${escapeHtml(heading)}</h2>
    <ul>${points.map((point) => `<li>${withCode(point)}</li>`).join('')}</ul>
    ${command ? `<pre>${escapeHtml(command)}</pre>` : ''}
  </section>`;
}

/** One slide for each section of the outline. The opening section gets the title slide. */
export function slidesOf(course, chapter, [, ...sections]) {
  return [titleSlide(course, chapter), ...sections.map(sectionSlide)];
}
