import { Route, Routes } from 'react-router';
import { NotFoundPage } from '../shared/layout/not-found';
import { LearnerPage } from './learner-page';
import { LearnersPage } from './learners-page';

export default function LearnersSection() {
  return (
    <Routes>
      <Route index element={<LearnersPage />} />
      <Route path=":userId" element={<LearnerPage />} />
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}
