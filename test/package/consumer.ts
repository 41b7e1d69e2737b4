/** A program outside the checkout, compiled and run against the installed tarball by .ci/check-tarball. */
import assert from 'node:assert/strict';
import { Page, titleOf, Workspace } from 'unmold';

const title: string = titleOf(Page.from('<title>Installed</title>'));
assert.equal(title, 'Installed');
// @ts-expect-error The types are real: a number is no page.
assert.throws(() => titleOf(1));

const workspace = await Workspace.open(['news']);
assert.match((await workspace.runStep('content')).headline, /\d/);
await workspace.close();

const [app] = process.argv.slice(2);
for (const route of ['', 'notebook']) assert.match(await (await fetch(app + route)).text(), /_next\/static/);
const created = await fetch(`${app}api/notebooks`, { method: 'POST', body: '{"example":"news"}' });
assert.equal(created.status, 200);
