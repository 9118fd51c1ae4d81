import { Navigate, Route, Routes } from 'react-router';
import { LearnerPage } from './learner-page';
import { LearnersPage } from './learners-page';

export default function LearnersSection() {
  return (
    <Routes>
      <Route index element={<LearnersPage />} />
      <Route path=":userId" element={<LearnerPage />} />
      <Route path="*" element={<Navigate to="/admin/learners" replace />} />
    </Routes>
  );
}
