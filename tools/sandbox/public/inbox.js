const filter = document.querySelector('#to');
const statusLine = document.querySelector('#status');
const list = document.querySelector('#mails');
const template = document.querySelector('#mail');

const refreshMs = 1500;
let shownIds;

function link(href, textContent) {
  return Object.assign(document.createElement('a'), { href, textContent });
}

function withLinks(text) {
  // Splitting on a captured pattern puts the matches at the odd positions.
  return text.split(/(https?:\/\/\S+)/).map((part, index) => (index % 2 ? link(part, part) : part));
}

function drawMail({ id, to, subject, text, receivedAt, attachments }) {
  const card = template.content.cloneNode(true);
  card.querySelector('h2').textContent = subject;
  card.querySelector('.details').textContent = `${to} · ${new Date(receivedAt).toLocaleString()}`;
  card.querySelector('.text').append(...withLinks(text.trim()));

  const links = attachments.map(({ filename }, index) =>
    link(`/sandbox/api/mail/${id}/attachments/${index}`, filename),
  );
  card.querySelector('.attachments').append(...links);
  return card;
}

async function refresh() {
  try {
    const response = await fetch(`/sandbox/api/mail?to=${encodeURIComponent(filter.value)}`);
    const mails = await response.json();
    statusLine.textContent = mails.length === 0 ? 'No mail yet. New mail appears by itself.' : '';

    // Redrawing an unchanged list would drop the selection of someone copying a code.
    const ids = mails.map(({ id }) => id).join();
    if (ids !== shownIds) list.replaceChildren(...mails.map(drawMail));
    shownIds = ids;
  } catch {
    statusLine.textContent = 'The site is not answering. Is it still running?';
  }
}

filter.addEventListener('input', refresh);
setInterval(refresh, refreshMs);
refresh();
