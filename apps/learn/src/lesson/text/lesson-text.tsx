import type { Language, Lesson } from '@foothold/contracts';
import { CopyButton, Prose } from '@foothold/ui';
import { memo, type ComponentProps } from 'react';
import Markdown, { type ExtraProps } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { inLanguage } from '../in-language';
import styles from './lesson-text.module.css';

function CodeBlock({ node, children }: ComponentProps<'pre'> & ExtraProps) {
  const [code] = node?.children ?? [];
  const [text] = code?.type === 'element' ? code.children : [];

  return (
    <div className={styles.codeBlock}>
      {/* Without its last line break, a pasted command waits to be read before it runs. */}
      <CopyButton variant="ghost" value={text?.type === 'text' ? text.value.trimEnd() : ''} />
      <pre>{children}</pre>
    </div>
  );
}

interface LessonTextProps {
  markdown: Lesson['markdown'];
  language: Language;
}

/** Memoised, because the page around it is drawn again several times a second during play. */
export const LessonText = memo(function LessonText({ markdown, language }: LessonTextProps) {
  const text = inLanguage(markdown, language);
  return (
    <Prose lang={text?.language}>
      <Markdown remarkPlugins={[remarkGfm]} components={{ pre: CodeBlock }}>
        {text?.content}
      </Markdown>
    </Prose>
  );
});
