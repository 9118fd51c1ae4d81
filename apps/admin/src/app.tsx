import { PageFrame, PageHeader } from '@foothold/ui';
import { Route, Routes } from 'react-router';

export default function App() {
  return (
    <PageFrame>
      <Routes>
        <Route path="*" element={<PageHeader title="Foothold" />} />
      </Routes>
    </PageFrame>
  );
}
