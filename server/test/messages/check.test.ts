import { expect, test } from 'vitest';
import { checkTemplate } from '../../src/messages/check.ts';

const check = (body: string, type = 'incident.opened') =>
  checkTemplate(type, 'mail', { title: 'Title', body });
const untaken = (source: string) => `{% if false %}\n${source}\n{% endif %}`;

test.each([
  ['{{ siteNmae }}', 'unknown variable: siteNmae (did you mean siteName?)'],
  ['{{ incident.titel }}', 'unknown variable: incident.titel (did you mean title?)'],
  ['{{ maintenance.title }}', 'unknown variable: maintenance.title'],
  ['{% if incident.solved %}{% endif %}', 'unknown variable: incident.solved'],
  ['{{ siteName | append: suffix }}', 'unknown variable: suffix'],
  ['{{ incident[which] }}', 'unknown variable: which'],
  ['{{ components.name }}', 'unknown variable: components.name'],
  ['{{ components.first.nmae }}', 'unknown variable: components.first.nmae'],
  ['{{ update.body.html }}', 'unknown variable: update.body.html'],
  ['{% for one in earlierUpdates %}{{ one.text }}{% endfor %}', 'unknown variable: one.text'],
  ['{% for one in components %}{% endfor %}{{ one.name }}', 'unknown variable: one.name'],
  ['{% assign one = components[0] %}{{ one.title }}', 'unknown variable: one.title'],
  ['{% case siteName %}{% when other %}{% endcase %}', 'unknown variable: other'],
  ['{{ siteName | shout }}', 'undefined filter: shout'],
  ['{% loop %}', 'tag "loop" not found'],
  ['{{ siteName', 'output'],
])('%s is refused with its line, even in a branch that is not taken', (source, words) => {
  expect(() => check(untaken(source))).toThrow(`failed on line 2: ${words}`);
});

test.each([
  '{{siteName}} {{ incident["title"] }} {{ incident.resolvedAt }} {{ components.size }} {{ recipientName }}',
  '{% for one in earlierUpdates reversed %}{{ forloop.index }} {{ one.body }}{% endfor %}',
  '{% for n in (1..components.size) %}{{ components[n] | default: "" }}{% endfor %}',
  '{% assign names = components | map: "name" %}{% for name in names %}{{ name }}{% endfor %}',
  '{% assign one = components | first %}{{ one.name }}{% capture both %}a{% endcapture %}{{ both }}',
  '{% if components == empty or update == nil %}{% endif %}{% raw %}{{ mine }}{% endraw %}{% comment %}{{ old }}{% endcomment %}',
  '{% liquid\nassign word = "a"\nif word\nassign other = word\nendif %}{{ other }}',
])('%s passes', (source) => {
  expect(() => check(source)).not.toThrow();
});

test('a custom type may name anything in its data, and nothing else', () => {
  expect(() => check('{% for host in data.hosts %}{{ host.name }}{% endfor %}', 'deploy')).not.toThrow();
  expect(() => check('{{ dat.hosts }}', 'deploy')).toThrow('did you mean data?');
});

test('what fails only when it runs is refused too', () => {
  expect(() => check('{% for i in (1..999999999) %}{% endfor %}')).toThrow('limit');
  expect(() => checkTemplate('digest', 'mail', { title: '{{ "" }}', body: '' })).toThrow('comes out empty');
});

test("the reader's name is known only in the body of a mail", () => {
  const name = '{{ recipientName }}';
  expect(() => checkTemplate('digest', 'mail', { title: name, body: '' })).toThrow('unknown variable');
  expect(() => checkTemplate('incident.opened', 'sms', { title: 'T', body: name })).toThrow(
    'unknown variable',
  );
});
