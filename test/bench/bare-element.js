// The least that an element with a worker and a database can do before its first screen.
import { wrap } from 'comlink';
import { openDB } from 'idb';
import { html, LitElement } from 'lit';

class BareGame extends LitElement {
  connectedCallback() {
    super.connectedCallback();
    const worker = new Worker(
      URL.createObjectURL(new Blob([window.bareWorker], { type: 'text/javascript' })),
    );
    const stored = openDB('bare', 1, {
      upgrade: (database) => database.createObjectStore('saves'),
    }).then((database) => database.get('saves', 'one'));
    this.ready = Promise.all([wrap(worker).view(), stored]).then(([view]) => {
      this.view = view;
      this.requestUpdate();
      return this.updateComplete;
    });
  }

  render() {
    return html`<button>${this.view}</button>`;
  }
}

customElements.define('bare-game', BareGame);
