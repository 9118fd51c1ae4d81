import { Route, Routes } from 'react-router';
import { NotFoundPage } from '../shared/layout/not-found';
import { InboxPage } from './inbox-page';
import { MessagePage } from './message-page';

export default function InboxSection() {
  return (
    <Routes>
      <Route index element={<InboxPage />} />
      <Route path=":id" element={<MessagePage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
