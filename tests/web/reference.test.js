import assert from 'node:assert/strict';
import { stories } from './user.js';

async function send(operation) {
  await operation.getByRole('button', { name: 'Send' }).press('Enter');
  return operation.locator('[role=status]', { hasText: 'Status' }).textContent();
}

stories('the API reference', {
  async 'lists every route, with an example that the server takes'(user) {
    await user.open('/docs');
    const { paths } = await (await fetch(`${user.url}/openapi.json`)).json();
    const operations = Object.values(paths).flatMap(Object.values);
    assert.equal(await user.page.locator('.operation').count(), operations.length);
    for (const { operationId } of operations) {
      assert.equal(await send(user.page.locator(`#${operationId}`)), 'Status 200', operationId);
    }
  },

  async 'unfolds nested fields, and sends an edited example'(user) {
    await user.open('/docs#moveRange');
    const operation = user.page.locator('#moveRange');
    const signature = (name) =>
      operation
        .locator(`.signature:has(b:text-is("${name}"))`)
        .first()
        .locator('*')
        .allTextContents();
    await operation.getByText('fields of units').click();
    await operation.getByText(/fields of weapon$/).click();
    await operation.getByText('Heals by the HP taken.').waitFor();
    assert.deepEqual(await signature('x'), ['x', 'integer, 0 to 1,023', 'required']);
    assert.deepEqual(await signature('luck'), ['luck', 'integer, 0 to 999']);
    assert.deepEqual(await signature('path'), ['path', 'array of object or null']);

    await operation.getByLabel('Request body').fill('{"map": ');
    assert.equal(await send(operation), 'Status 400: Malformed JSON');
    assert.match(
      await operation.getByRole('group', { name: 'Reply' }).textContent(),
      /malformed_json/,
    );
    const colour = () =>
      operation.locator('.status').evaluate((node) => getComputedStyle(node).color);
    const failed = await colour();
    await operation.getByRole('button', { name: 'Reset the example' }).click();
    assert.equal(await send(operation), 'Status 200');
    assert.notEqual(await colour(), failed);
    for (const name of ['autocorrect', 'autocapitalize']) {
      assert.equal(await operation.getByLabel('Request body').getAttribute(name), 'off');
    }
  },
});
