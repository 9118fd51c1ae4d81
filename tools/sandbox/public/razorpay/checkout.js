// Stands in for https://checkout.razorpay.com/v1/checkout.js, with the same API.
window.Razorpay = class Razorpay {
  static #markup = `
    <link rel="stylesheet" href="/sandbox/payment.css" />
    <dialog class="payment" aria-label="Razorpay sandbox">
      <p class="notice"><strong>Sandbox.</strong> This stands in for Razorpay. No money moves.</p>
      <form class="body">
        <h1></h1>
        <p class="amount"></p>
        <fieldset>
          <legend>Pay with</legend>
          <label><input type="radio" name="method" value="card" checked /> Card</label>
          <label><input type="radio" name="method" value="upi" /> UPI</label>
        </fieldset>
        <p role="alert"></p>
        <button value="captured" class="primary">Pay successfully</button>
        <button value="failed">Fail the payment</button>
        <button value="created">Leave it waiting at the bank</button>
        <button formmethod="dialog">Close</button>
      </form>
    </dialog>`;

  #options;
  #failureListeners = [];

  constructor(options) {
    for (const name of ['key', 'amount', 'currency', 'name', 'order_id']) {
      if (!options[name]) throw new Error(`Razorpay needs the option ${name}`);
    }
    this.#options = options;
  }

  on(event, listener) {
    if (event === 'payment.failed') this.#failureListeners.push(listener);
  }

  open() {
    const { name, description, amount, currency, modal, prefill } = this.#options;
    const host = document.body.appendChild(document.createElement('div'));
    const root = host.attachShadow({ mode: 'open' });
    root.innerHTML = Razorpay.#markup;
    root.querySelector('h1').textContent = description ?? name;
    root.querySelector('.amount').textContent = (amount / 100).toLocaleString('en-IN', {
      style: 'currency',
      currency,
    });

    const form = root.querySelector('form');
    form.elements.method.value = prefill?.method ?? 'card';
    form.addEventListener('submit', (event) => {
      if (!event.submitter.value) return;
      event.preventDefault();
      this.#pay(root, event.submitter.value);
    });
    const dialog = root.querySelector('dialog');
    dialog.addEventListener('close', () => {
      host.remove();
      modal?.ondismiss?.();
    });
    root.querySelector('link').addEventListener('load', () => dialog.showModal());
  }

  async #pay(root, outcome) {
    const { order_id: orderId, handler } = this.#options;
    const { method } = root.querySelector('form').elements;
    const response = await fetch('/sandbox/api/razorpay/pay', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ orderId, outcome, method: method.value }),
    });
    const reply = await response.json();
    const problem = root.querySelector('[role="alert"]');

    if (!response.ok) {
      problem.textContent = reply.message;
    } else if (outcome === 'captured') {
      root.host.remove();
      handler(reply);
    } else if (outcome === 'created') {
      root.querySelector('dialog').close();
    } else {
      // Like the real window, this one stays open for another try.
      const description = 'The bank declined the payment. Try again, or close this window.';
      const metadata = { order_id: orderId, payment_id: reply.razorpay_payment_id };
      const error = { code: 'BAD_REQUEST_ERROR', description, source: 'bank', metadata };
      problem.textContent = description;
      for (const listener of this.#failureListeners) listener({ error });
    }
  }
};
