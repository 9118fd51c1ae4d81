import { readQuestionFile } from './read-question-file';

const read = (text: string) => readQuestionFile(Buffer.from(text), 'gift');
const good = 'Good? {=Yes ~No}';

it.each([
  [
    'a title, feedback and an explanation',
    '::Ports:: SSH?\n{\n  =22 # Well done\n  ~80 # That is HTTP\n  ####See chapter 4.\n}',
    { question: 'SSH?', options: ['22', '80'], explanation: 'See chapter 4.' },
  ],
  ['the right answer’s feedback', 'Q {~a#no =b#yes}', { correctAnswer: 'b', explanation: 'yes' }],
  [
    'escapes',
    String.raw`Run\: a\nb {=cd \~/x\; a\=1 ~\{\} \# C\:\\new ~\d+}`,
    { question: 'Run: a\nb', options: [String.raw`cd ~/x\; a=1`, '{} # C:\\new', '\\d+'] },
  ],
  ['a bare colon', 'Note: which? {=http://a ~ftp://b}', { options: ['http://a', 'ftp://b'] }],
  [
    'true or false',
    'Safe?{FALSE#It is not.}',
    { correctAnswer: 'False', explanation: 'It is not.' },
  ],
  [
    'a missing word',
    'SSH is port {~21 =22} by default.',
    { question: 'SSH is port _____ by default.' },
  ],
  ['a full weight', 'Q {~%100%a ~%-50%b}', { options: ['a', 'b'], correctAnswer: 'a' }],
  [
    'blank lines among the answers',
    'Q\n\n{\n\n=a\n\n~b\n\n}',
    { question: 'Q', options: ['a', 'b'] },
  ],
  [
    'tags as text',
    'Is <script> run? {=<b> ~&lt;}',
    { question: 'Is <script> run?', options: ['<b>', '&lt;'] },
  ],
  [
    'the HTML that Moodle exports',
    String.raw`[html]<p dir\="ltr">What&nbsp;does <code>a &amp;&amp; b</code> do?<br></p><pre>if a\n  b</pre>{=<p>&lt;x&gt;</p> ~[plain]<y>}`,
    { question: 'What does `a && b` do?\n```\nif a\n  b\n```', options: ['<x>', '<y>'] },
  ],
])('reads %s', async (_, text, question) => {
  expect(await read(text)).toMatchObject({ questions: [question], problems: [] });
});

it.each([
  ['Discuss. {}', 'Essay questions'],
  ['How many? {#3:2}', 'Numerical questions'],
  ['Match. {=a -> 1 =b -> 2}', 'Matching questions'],
  ['Name it. {=nmap =Nmap}', 'Short answer questions'],
  ['Pick two. {~%50%a ~%50%b ~%-100%c}', 'Multiple answer questions'],
  ['Fill {1:MC:a~=b}', 'Cloze questions'],
  ['Just some words.', 'a description'],
  ['None right {~a ~b}', 'No answer is marked'],
  ["Which? {=' OR 1=1 ~x}", 'More than one answer'],
  ['Home? {\n=cd ~/tools\n~ls\n}', 'would split that answer'],
  ['Unclosed {=a ~b', 'one { and one }'],
  ['What does\nmain() { go(); }\ndo? {=a ~b}', 'one { and one }'],
  ['[html]See <img src\\="a.png"> {=a ~b}', 'a picture'],
  ['Twice {=a ~a}', 'Two options are the same'],
])('lists %j by its line, and reads the rest', async (bad, message) => {
  const file = await read(`$CATEGORY: top/Web\n\n${good}\n\n// A comment\n${bad}\n\n${good}`);

  expect(file.problems).toEqual([{ line: 6, message: expect.stringContaining(message) }]);
  expect(file.questions).toHaveLength(2);
});

it('reads questions that have no blank line between them', async () => {
  const { questions } = await read('One {=a ~b}\nTwo\n{T}\n::3:: Three {\n=a\n~b\n}');

  expect(questions.map(({ line, question }) => [line, question])).toEqual([
    [1, 'One'],
    [2, 'Two'],
    [4, 'Three'],
  ]);
});

it('warns of part marks, and of options that depend on their letters', async () => {
  const file = await read('One {=a ~%50%b}\n\nTwo {~x ~y =Both A and B}');

  expect(file.questions).toHaveLength(2);
  expect(file.warnings).toEqual([
    { line: 1, message: expect.stringContaining('part of a mark') },
    { line: 3, message: expect.stringContaining('shuffled') },
  ]);
});

it('leaves out a line that is too long, and reads the rest', async () => {
  const file = await read(`${'\\'.repeat(300_000)} {=a ~b}\n${good}`);

  expect(file.problems).toEqual([{ line: 1, message: expect.stringContaining('too long') }]);
  expect(file.questions).toMatchObject([{ line: 2 }]);
});

it('lets other requests run while it reads', async () => {
  const otherRequest = jest.fn();
  setImmediate(otherRequest);

  await read(`${good}\n\n${good}`);

  expect(otherRequest).toHaveBeenCalled();
});
