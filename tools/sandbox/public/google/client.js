// Stands in for https://accounts.google.com/gsi/client. It signs in whatever address is typed.
(() => {
  let onCredential;

  const styles = '<link rel="stylesheet" href="/sandbox/google/client.css" />';
  const markup = `
    <button type="button" class="open">Continue with Google</button>
    <dialog aria-labelledby="title">
      <form>
        <h2 id="title">Sandbox Google</h2>
        <p>This stands in for Google. Sign in as anyone you like.</p>
        <label>Google address <input name="email" type="email" required /></label>
        <label>Full name <input name="name" /></label>
        <p role="alert"></p>
        <div class="actions">
          <button type="button" class="cancel">Cancel</button>
          <button>Sign in</button>
        </div>
      </form>
    </dialog>`;

  async function fetchCredential(form) {
    const response = await fetch('/sandbox/api/google/token', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(Object.fromEntries(new FormData(form))),
    });
    const { credential, message } = await response.json();
    if (!response.ok) throw new Error(message);
    return credential;
  }

  function renderButton(parent) {
    const host = document.createElement('div');
    const root = host.attachShadow({ mode: 'open' });
    root.innerHTML = styles + markup;
    const dialog = root.querySelector('dialog');

    root.querySelector('.open').addEventListener('click', () => dialog.showModal());
    root.querySelector('.cancel').addEventListener('click', () => dialog.close());
    root.querySelector('form').addEventListener('submit', async (event) => {
      event.preventDefault();
      try {
        const credential = await fetchCredential(event.target);
        dialog.close();
        onCredential({ credential });
      } catch (error) {
        root.querySelector('[role=alert]').textContent = error.message;
      }
    });
    parent.replaceChildren(host);
  }

  const initialize = ({ callback }) => (onCredential = callback);
  window.google = { accounts: { id: { initialize, renderButton } } };
})();
