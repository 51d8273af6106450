import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { reportSchema } from '../../src/model/report.js';
import { redacted, redactFile, writeRedacted } from '../../src/redact/file.js';
import { createRedactor } from '../../src/redact/redactor.js';
import { redactReport } from '../../src/redact/report.js';
import { finding, stepReport } from '../support/reports.js';
import { scratch } from '../support/scratch.js';

// Made up, and put together here so that no scanner takes this file for a leak.
const BODY = 'Zq7x'.repeat(10);
const SECRET = 'correct/horse+battery';
const KEY = ['-----BEGIN RSA PRIVATE', 'KEY-----\n', `${BODY}\n`.repeat(3), '-----END RSA PRIVATE KEY-----']
  .join(' ')
  .replace(/\n /g, '\n');
const redactor = () => createRedactor({ DEPLOY_TOKEN: SECRET });

test.each([
  ...['ghp_', 'ghs_', 'github_pat_', 'hf_', 'nvapi-', 'glpat-', 'xoxb-', 'sk-', 'npm_'].map(
    (prefix) => `using ${prefix}${BODY}.`,
  ),
  `eyJ${BODY}.${BODY}.${BODY}`,
  `git clone https://bot:${BODY}@example.com/x`,
  `https://bot:p@${BODY}@example.com`,
  `https://bot:${BODY}…`,
  `https://example.com/blob?sv=1&sig=${BODY}&se=2`,
  `Authorization: Bearer ${BODY}`,
  `+ export WANDB_API_KEY=${BODY}`,
  `  HF_TOKEN: ${BODY}`,
  `{'password': '${BODY}'}`,
  `pytest --hub-token ${BODY} -x`,
  `::add-mask::${BODY}`,
  `s3://ID:${BODY}/${BODY}/${BODY}@bucket/x`,
  `https://conda.example.com/t/${BODY}/channel`,
  `curl -sS -u ci:${BODY} https://example.com`,
  `docker login -u ci \\\n  -p ${BODY} example.com`,
  `wandb login --relogin ${BODY}`,
  `curl -H 'X-JFrog-Art-Api: ${BODY}'`,
  `Cookie: session=${BODY}`,
  `WANDB_KEY=${BODY}`,
  `DB_PASS=${BODY}`,
  `password: ${BODY}`,
  `aws_session_token = ${BODY}`,
  `${BODY}${BODY}`.slice(0, 64),
  `"one\\nhf_${BODY}"`,
  `"\\u001b[1mhf_${BODY}"`,
  `#x1B[1mhf_${BODY}`,
  `{&quot;password&quot;: &#34;${BODY}&#x22;}`,
  `"{\\"password\\": \\"${BODY}\\"}"`,
  `https://example.com/blob?sv=1&amp;sig=${BODY}`,
  KEY,
  KEY.replace(/-----END.*/, ''),
])('hides the secret in %j', (text) => expect(redactor().redact(text)).not.toContain('Zq7x'));

test.each([
  'max_tokens=4096, eos_token_id=128001, token: hello world',
  'TOKENIZERS_PARALLELISM=false MAX_TOKEN=2048',
  'void at::native::sort_by_key<float>(float*) at https://example.com/a@b',
  'pytest --max-tokens 100000 -k test_secret_sharing',
  'task-0123456789abcdef0123456789abcdef0123',
  'docker run -u 1000:1000 -p 8080:8080 example.com:5000/image@sha256:0123',
  'http://localhost:8000/models/a@b',
  'curl -u "ci:$PASSWORD" --token ${{ secrets.A }}',
  'CACHE_KEY=linux-cuda12 USE_AUTH=true',
  'test_password: PASSED',
  'C:\\new\\tests &lt;float&gt; &#99999;',
])('leaves %j alone', (text) => expect(redactor().redact(text)).toBe(text));

test.each([
  ['NGC_API_KEY', 'abcdefgh', true],
  ['PGPASSWORD', 'hunter2', true],
  ['ACTIONS_RUNTIME_TOKEN', 'abcdefgh', true],
  ['TOKENIZERS_PARALLELISM', 'abcdefgh', false],
  ['HF_TOKEN_PATH', '/home/ci/token', false],
  ['USE_AUTH', 'true', false],
  ['AWS_SECRET_ACCESS_KEY', 'test', false],
  ['PWD', '/home/ci/work', false],
])('the value of %s=%s is a secret: %s', (name, value, isSecret) => {
  expect(createRedactor({ [name]: value }).redact(`<${value}>`)).toBe(isSecret ? '<***>' : `<${value}>`);
});

test.each([
  encodeURIComponent(SECRET),
  ...['', 'a:', 'ab:', 'abc:'].map((user) => Buffer.from(user + SECRET).toString('base64')),
  `${SECRET.slice(0, 15)}…`,
  `…${SECRET.slice(4)}`,
])('hides a known secret written as %s', (text) => {
  expect(redactor().redact(text).replace('***', '').length).toBeLessThanOrEqual(12);
});

test.each([
  ['the password of a URL', { PIP_INDEX_URL: 'https://ci:open%2Fsesame@example.com/simple' }, 'open/sesame'],
  ['a field of a JSON secret', { CLOUD_CREDENTIALS: '{"account": {"id": "open sesame"}}' }, 'open sesame'],
  ['a secret in XML', { A_TOKEN: 'open<&>sesame' }, 'open&lt;&amp;&gt;sesame'],
  ['a secret in JSON that escapes more than it must', { A_TOKEN: 'open&sésame' }, 'open\\u0026s\\u00e9same'],
])('hides %s', (_, env, text) => expect(createRedactor(env).redact(`a\\t(${text})\\n`)).toBe('a\\t(***)\\n'));

test('a report stays valid whatever is masked', () => {
  const masking = createRedactor();
  for (const secret of ['a', 'v1', 'gpu']) masking.add(secret);
  const report = redactReport(stepReport([finding('gpu_blur')]), masking);
  expect([reportSchema.safeParse(report).success, report.findings[0].kernel]).toEqual([true, '***_blur']);
});

describe('a whole log', () => {
  const log = `start\n${SECRET.slice(0, 7)}\x1b[1m${SECRET.slice(7)}\n${KEY}\ncurl \\\n -u me:swordfish\nend ✓\n`;
  const clean = 'start\n***\n***\ncurl \\\n -u me:***\nend ✓\n';

  test('is redacted alike wherever its chunks are cut', async () => {
    const bytes = Buffer.from(log);
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(bytes.length)), async (cuts) => {
        const ends = [0, ...cuts.sort((a, b) => a - b), bytes.length];
        let text = '';
        for await (const part of redacted(
          ends.slice(1).map((end, index) => bytes.subarray(ends[index], end)),
          redactor(),
        ))
          text += part;
        expect(text).toBe(clean);
      }),
      { seed: 3 },
    );
  });

  test('keeps no end of a token that arrives in two parts of a very long line', async () => {
    const chunks = [`${'x '.repeat(2 ** 20)}hf_${BODY}`, `${BODY} end`].map((part) => Buffer.from(part));
    let text = '';
    for await (const part of redacted(chunks, redactor())) text += part;
    expect(text.slice(-11)).toBe('x x *** end');
  });

  test('is reported when the disk is full', async () => {
    const chunks = [Buffer.from(log.repeat(2000))];
    await expect(writeRedacted(chunks, '/dev/full', redactor())).rejects.toThrow('ENOSPC');
  });

  test.each([
    ['gzip', gzipSync(log), clean],
    ['UTF-8 with a byte-order mark', `\ufeff${log}`, clean],
    ['UTF-16', Buffer.from(`\ufeff${log}`, 'utf16le'), clean],
    ['many batches of wide characters', `${'█ é\n'.repeat(300_000)}${log}`, `${'█ é\n'.repeat(300_000)}${clean}`],
    ['one line of megabytes', `${'x'.repeat(2 ** 21 - 9)}${SECRET}y`, `${'x'.repeat(2 ** 21 - 9)}***y`],
  ])('is redacted when saved as %s', async (_, content, expected) => {
    const folder = scratch({ from: content });
    await redactFile(join(folder, 'from'), join(folder, 'to'), redactor());
    expect(readFileSync(join(folder, 'to'), 'utf8') === expected).toBe(true);
  });
});
