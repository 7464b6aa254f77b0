// Uses the replay of scene.yml as a person would, and then replaces the page with what went wrong.
(async () => {
  /** @type {string[]} */
  const faults = [];
  addEventListener('error', (event) => faults.push(event.message));
  addEventListener('securitypolicyviolation', (event) => faults.push(`it tried to load ${event.blockedURI}`));

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @param {string} what @param {boolean} holds */
  const check = (what, holds) => holds || faults.push(what);
  /** @param {string} selector @param {string} text */
  function shows(selector, text) {
    const found = document.querySelector(selector)?.textContent;
    check(`${selector} shows ${found}, not ${text}`, Boolean(found?.includes(text)));
  }
  /** @param {number} tick */
  function scrubTo(tick) {
    Object.assign(find('#scrub'), { value: tick }).dispatchEvent(new Event('input'));
  }
  const pause = (/** @type {number} */ millis) => new Promise((done) => setTimeout(done, millis));
  const picture = () => /** @type {HTMLCanvasElement} */ (find('#map')).toDataURL();
  const of = (/** @type {string} */ behavior) => `[data-behavior="fmm:pet/${behavior}"]`;

  try {
    shows('#tick', 'tick 22 of 80');
    shows('#where', 'actor');
    shows(`#standings ${of('think')}`, 'Running');
    shows(`#standings ${of('fly')}`, 'think holds the move control');
    shows(`#standings ${of('trip')}`, 'can_start gave false');
    shows('.node.failure[data-name="afraid"] .order', '2');
    shows('.node.running[data-name="ponder"] .kind', 'current state');
    shows('.node.running[data-name="nap"] .kind', '2');
    shows('.node[data-name="eat"] .kind', '0.5');
    shows('.scores', 'nap2eat0.5');
    shows(`#lanes ${of('fly')} .mark.preempted`, '▼');
    shows(`#lanes ${of('trip')} .mark.failed`, '✕');
    check('fly has two bars', document.querySelectorAll(`#lanes ${of('fly')} .span.running`).length === 2);

    shows('#about', '</script><img src=x> /*DATA*/');
    shows('#log', '</script><img src=x>');
    shows('#pets', '<b>lump</b>');
    check('text stays text', !document.querySelector('img, #pets b'));

    scrubTo(35);
    shows('#memories .changed', 'keentired');
    check('a stopped tree has no running node', !document.querySelector('.node.running'));
    scrubTo(40);
    shows(`#standings ${of('trip')}`, 'fell over');
    scrubTo(70);
    check('an old memory is not marked', !document.querySelector('#memories .changed'));

    scrubTo(10);
    const before = picture();
    for (const [button, tick] of [['forward', 11], ['back', 10], ['next', 20], ['previous', 5]]) {
      find(`#${button}`).click();
      shows('#tick', `tick ${tick} of`);
    }
    check('the map moves', picture() !== before);
    dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', shiftKey: true }));
    shows('#tick', 'tick 25 of');

    find('#play').click();
    while (find('#tick').textContent?.includes('tick 25 of')) await pause(50);
    find('#play').click();
    const paused = find('#tick').textContent ?? '';
    await pause(500);
    shows('#tick', paused);
    find('#play').click();
    while (find('#play').textContent === 'Pause') await pause(100);
    shows('#tick', 'tick 80 of 80');

    find('#pets button').click();
    shows('#where', 'moss_lump');
    check('a pet without trees has no graphs', find('#decisions').hidden);
    check('nothing was fetched', performance.getEntriesByType('resource').length === 0);
  } catch (error) {
    faults.push(String(error));
  }
  document.body.textContent = faults.join('\n') || 'all checks passed';
})();
