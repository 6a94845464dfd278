// The scenarios of tests/real_apps/dokuwiki, step for step. The benchmark refuses to run if the
// two sets of names differ.
import {expect, test} from '@playwright/test';

const exact = true;
const text = (page, content) => page.getByText(content, {exact});
const button = (page, name) => page.getByRole('button', {name, exact});
const heading = (page, name) => page.getByRole('heading', {name, exact});
// A link's name may end in the hint of its access key.
const link = (page, name) => page.getByRole('link', {name: new RegExp(`^${name}( \\[.\\])?$`)});
const editor = (page) => page.locator('textarea');
const row = (page, hasText) => page.getByRole('row').filter({hasText});

async function logIn(page, user, password) {
  await page.getByLabel('Username').fill(user);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Log In').click();
}

async function openAs(page, user, id) {
  await page.goto(`/doku.php?id=${id}&do=login`);
  await logIn(page, user, `${user}-password`);
}

async function save(page, source, summary) {
  await editor(page).fill(source);
  await page.getByLabel('Edit summary').fill(summary);
  await button(page, 'Save').click();
}

// Playwright clicks before a new page's scripts have run, unless it is told to wait.
async function follow(page, name) {
  await link(page, name).click();
  await page.waitForLoadState();
}

async function administer(page, task) {
  await openAs(page, 'admin', 'start');
  await link(page, 'Admin').click();
  await follow(page, task);
}

test('CreatePage', async ({page}) => {
  await openAs(page, 'ada', 'start');
  await link(page, 'compost').click();
  await link(page, 'Create this page').click();
  await save(page, '====== Compost ======\n^ Bin ^ Turned ^\n| North | May |\n| South | June |',
             'bins');
  await expect(heading(page, 'Compost')).toBeVisible();
  await expect(row(page, 'South').getByRole('cell').nth(1)).toHaveText('June');
  await link(page, 'Recent Changes').click();
  await expect(page.getByRole('listitem').filter({has: link(page, 'compost')}))
      .toContainText('bins');
});

test('EditOneSection', async ({page}) => {
  await openAs(page, 'ada', 'calendar');
  await page.getByTitle('Summer', {exact}).click();
  await save(page, '===== Summer =====\nPick beans.\n', 'beans');
  await expect(heading(page, 'Summer').locator('+ div')).toHaveText('Pick beans.');
  await expect(text(page, 'Sow peas.')).toBeVisible();
  await expect(text(page, 'Rake leaves.')).toBeVisible();
  await expect(text(page, 'Water daily.')).toBeHidden();
});

test('PreviewAndLeave', async ({page}) => {
  await openAs(page, 'ben', 'rules');
  await link(page, 'Edit this page').click();
  await editor(page).fill('No hoses');
  await page.keyboard.press('Control+a');
  await page.getByRole('button', {name: 'Bold Text'}).click();
  await button(page, 'Preview').click();
  await expect(page.getByRole('strong').filter({hasText: 'No hoses'})).toBeVisible();
  await link(page, 'Show page').click();
  await expect(text(page, 'No bonfires.')).toBeVisible();
  await expect(text(page, 'No hoses')).toBeHidden();
});

test('CompareAndRestore', async ({page}) => {
  await openAs(page, 'admin', 'fees');
  await link(page, 'Edit this page').click();
  await save(page, '====== Fees ======\n\nA plot costs 55 a year.\n', 'raise');
  await link(page, 'Old revisions').click();
  await link(page, 'Show differences to current revisions').click();
  await expect(row(page, 'A plot costs 40 a year.')).toContainText('A plot costs 55 a year.');
  await page.goBack();
  await link(page.getByRole('listitem').filter({hasText: 'external edit'}), 'fees').click();
  page.once('dialog', (dialog) => dialog.accept());
  await link(page, 'Restore').click();
  await expect(page.getByText('old revision restored')).toBeVisible();
  await expect(text(page, 'A plot costs 40 a year.')).toBeVisible();
});

test('DeletePage', async ({page}) => {
  await openAs(page, 'ben', 'notice');
  await link(page, 'Edit this page').click();
  await save(page, '', 'mended');
  await expect(heading(page, 'This page does not exist anymore')).toBeVisible();
  await expect(text(page, 'The gate is broken.')).toBeHidden();
});

test('Search', async ({page}) => {
  await page.goto('/doku.php');
  await page.getByPlaceholder('Search').fill('wheelbarrow');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Fulltext results:')).toBeVisible();
  await link(page, 'tools').click();
  await expect(text(page, 'The wheelbarrow is behind the shed.')).toBeVisible();
  await expect(page).toHaveURL(/id=tools/);
});

test('LogInAndOut', async ({page}) => {
  await page.goto('/doku.php');
  await link(page, 'Log In').click();
  await logIn(page, 'ada', 'a guess');
  await expect(text(page, 'Sorry, username or password was wrong.')).toBeVisible();
  await logIn(page, 'ada', 'ada-password');
  await expect(text(page, 'Logged in as: Ada Green (ada)')).toBeVisible();
  await expect(link(page, 'Edit this page')).toBeVisible();
  await link(page, 'Log Out').click();
  await page.goto('/doku.php');
  await expect(link(page, 'Show pagesource')).toBeVisible();
  await expect(link(page, 'Edit this page')).toBeHidden();
});

test('AddUser', async ({page}) => {
  await administer(page, 'User Manager');
  await page.getByLabel('User:', {exact}).fill('cleo');
  await page.getByLabel('Password:', {exact}).fill('cleo-password');
  await page.getByLabel('once again').fill('cleo-password');
  await page.getByLabel('Real Name').fill('Cleo Field');
  await page.getByLabel('Email').fill('cleo@example.com');
  await button(page, 'Add').click();
  await expect(row(page, 'cleo').getByRole('cell').nth(2)).toHaveText('Cleo Field');
  await link(page, 'Log Out').click();
  await logIn(page, 'cleo', 'cleo-password');
  await expect(text(page, 'Logged in as: Cleo Field (cleo)')).toBeVisible();
});

test('ClosePageToVisitors', async ({page}) => {
  await administer(page, 'Access Control List Management');
  await link(page, 'accounts').click();
  await page.getByRole('combobox').selectOption('@ALL');
  await page.getByRole('group', {name: 'Add new Entry'}).getByLabel('None').check();
  await button(page, 'Save').click();
  await expect(row(page, 'accounts').getByRole('radio', {name: 'None'})).toBeChecked();
  await link(page, 'Log Out').click();
  await page.goto('/doku.php?id=accounts');
  await expect(heading(page, 'Permission Denied')).toBeVisible();
  await expect(text(page, 'The balance is 310.')).toBeHidden();
});

test('ChangeSetting', async ({page}) => {
  await administer(page, 'Configuration Settings');
  await page.getByLabel('Tagline').fill('Dig for victory');
  await button(page, 'Save').click();
  await expect(text(page, 'Settings updated successfully.')).toBeVisible();
  await page.goto('/doku.php');
  await expect(text(page, 'Dig for victory')).toBeVisible();
});
