// An admin's power ends at their project.
import { expect, test } from 'vitest';
import { testTeam } from '../audience/inbox/team.ts';
import { project, testWorld } from '../support/world.ts';
import { codesOf, enter, invitationToken, join, PASSWORD, rolesOf, tokenMailed } from './team.ts';

async function twoProjects() {
  const world = await testTeam();
  await world.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  const member = await world.join('On Call');
  await world.memberOf('blog', 'RESPONDER', 'On Call');
  const post = (url: string, payload: string) =>
    world.app.inject({
      method: 'POST',
      url,
      payload,
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
    });
  const mailings = async () => [
    await member.mailing((await world.open()).event),
    await member.mailing((await world.open({ project: 'blog' })).event),
  ];
  return { world, member, post, mailings };
}

test("a member's link from one project's Mailbox silences no other project, and the member can undo it", async () => {
  const { world, member, post, mailings } = await twoProjects();
  await world.mutate('projectSetRehearsal', { project, rehearsal: true });
  await world.settled((await world.open()).event);
  const { mailbox } = (await world.gql('{ project(slug: "shop") { mailbox { nodes { text } } } }')).project;
  const [link] = /\/hooks\/member-mail\/[\w.-]+/.exec(mailbox.nodes[0].text)!;

  for (const payload of ['List-Unsubscribe=One-Click', 'pause=yes']) {
    expect((await post(link, payload)).statusCode).toBe(200);
    expect(await mailings()).toEqual(['OFF', 'IMMEDIATE']);
    await member.mutate('mailOptOutClear', { project });
  }
  expect(await mailings()).toEqual(['IMMEDIATE', 'IMMEDIATE']);
});

test('a link from version 0.1 still works for all projects, unless it lies in the Mailbox of one', async () => {
  const { world, member, post, mailings } = await twoProjects();
  const { db, vault } = world.services;
  const link = `/hooks/member-mail/${vault.sign('member mail', `${member.id}_STATUS`)}`;
  await post(link, 'List-Unsubscribe=One-Click');
  expect(await mailings()).toEqual(['OFF', 'OFF']);

  await db.mailOptOut.deleteMany();
  const captured = { messageId: 'old', channel: 'email', address: member.email, subject: 'Old', text: link };
  await db.capturedMessage.create({ data: { ...captured, project: { connect: { slug: project } } } });
  await post(link, 'pause=yes');
  expect(await mailings()).toEqual(['OFF', 'IMMEDIATE']);
});

test('an address that an admin has invited and deactivated can still join another project, and not theirs', async () => {
  const world = await testWorld();
  await world.mutate('projectCreate', { slug: 'blog', name: 'Blog' });
  const lead = await world.memberOf(project, 'ADMIN', 'Lead');
  const email = 'someone@example.com';
  const { id } = await join(world, project, email, 'ADMIN');
  await lead.mutate('memberDeactivate', { member: id });
  expect((await enter(world, 'signIn', { email, password: PASSWORD })).codes).toEqual(['NOT_ALLOWED']);

  const token = await invitationToken(world, 'blog', email);
  await world.as(null).mutate('passwordResetRequest', { email });
  const reset = { token: await tokenMailed(world.smtp), password: 'a password of their own' };
  const { headers } = await enter(world, 'passwordReset', reset);
  const joined = await enter(world, 'invitationAccept', { token }, headers);
  expect(await rolesOf(joined)).toEqual({ blog: 'VIEWER' });
  expect((await world.settled((await world.open()).event)).sent).toBe(1);
  expect(codesOf(await lead.attempt('memberDeactivate', { member: id }))).toEqual(['NOT_ALLOWED']);

  await lead.mutate('memberReactivate', { member: id });
  expect(await rolesOf(joined)).toEqual({ blog: 'VIEWER', shop: 'ADMIN' });
});

test("a project's admin cannot undo the owner's deactivation", async () => {
  const world = await testWorld({ worker: false });
  const lead = await world.memberOf(project, 'ADMIN', 'Lead');
  const { id: member } = await world.memberOf(project, 'VIEWER', 'Gone');
  await world.as(await world.ownerCookie()).mutate('memberDeactivate', { member });
  expect(codesOf(await lead.attempt('memberReactivate', { member }))).toEqual(['NOT_ALLOWED']);
});
