import { Route, Routes } from 'react-router';
import { NotFoundPage } from '../shared/layout/not-found';
import { AnnouncementPage } from './announcement-page';
import { AnnouncementsPage } from './announcements-page';
import { EditDraftPage, NewDraftPage } from './draft-pages';

export default function AnnouncementsSection() {
  return (
    <Routes>
      <Route index element={<AnnouncementsPage />} />
      <Route path="new" element={<NewDraftPage />} />
      <Route path=":id" element={<AnnouncementPage />} />
      <Route path=":id/edit" element={<EditDraftPage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
