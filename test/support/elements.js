import { fixture, waitUntil } from '@open-wc/testing';

let keys = 0;

/** A save key that no other test has used. */
export function freshKey() {
  return `test-${Date.now()}-${keys++}`;
}

/** Puts an element on the page, with a save key of its own unless it has one, and waits for its first screen. */
export async function mount(tag, attributes = '', children = '') {
  const element = await fixture(
    `<${tag} ${attributes} save-key="${freshKey()}">${children}</${tag}>`,
  );
  await element.ready;
  return element;
}

export function until(holds, message) {
  return waitUntil(holds, message, { timeout: 30_000, interval: 10 });
}

export function textOf(element, selector = '.frame') {
  return element.shadowRoot.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
}

/** Clicks the button, fold or choice whose label is, or else contains, `text`, as soon as it can be used. */
export async function press(element, text) {
  const label = (node) => node.getAttribute('aria-label') ?? node.textContent.trim();
  const find = () => {
    const controls = [...element.shadowRoot.querySelectorAll('button, summary, label')];
    const exact = controls.filter((node) => label(node) === text && !node.closest('[inert]'));
    return (exact.length > 0 ? exact : controls.filter((node) => label(node).includes(text))).find(
      (node) => !node.closest('[inert], :disabled, [aria-disabled="true"]'),
    );
  };
  await until(find, `no control says “${text}”`);
  find().click();
  await element.updateComplete;
}

/** The `detail` of every event of a type from now on. */
export function record(target, type) {
  const details = [];
  target.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

/** The error that a promise rejects with. */
export function refusal(promise) {
  return promise.then(
    () => Promise.reject(new Error('It was not refused')),
    (error) => error,
  );
}
