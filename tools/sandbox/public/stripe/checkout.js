const sessionId = new URLSearchParams(location.search).get('session');
const problem = document.querySelector('[role="alert"]');

async function call(path, body) {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' } };
  const response = await fetch(
    `/sandbox/api/stripe/${path}`,
    body && { ...post, body: JSON.stringify(body) },
  );
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

function showProblem(error) {
  problem.textContent = error.message;
}

async function choose(session, outcome) {
  if (!outcome) return location.assign(session.cancelUrl);
  await call('pay', { sessionId, outcome });
  if (outcome === 'failed') throw new Error('Your card was declined.');
  location.assign(session.successUrl.replace('{CHECKOUT_SESSION_ID}', sessionId));
}

function showSession(session) {
  document.querySelector('h1').textContent = session.product;
  document.querySelector('.amount').textContent = (session.amount / 100).toLocaleString('en-US', {
    style: 'currency',
    currency: session.currency,
  });
  for (const button of document.querySelectorAll('button')) {
    button.addEventListener('click', () => choose(session, button.value).catch(showProblem));
    button.disabled = false;
  }
}

call(`sessions/${encodeURIComponent(sessionId)}`).then(showSession, showProblem);
