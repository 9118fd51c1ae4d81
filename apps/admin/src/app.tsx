import { QueryProvider } from '@foothold/query';
import { ButtonLink, EmptyState, Loading } from '@foothold/ui';
import { Award, KeyRound, ReceiptText, Tags, TicketPercent } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { AdminFrame, type NavigationGroup } from './frame/admin-frame';

const AccessPage = lazy(() => import('./access/access-page'));
const CertificatesPage = lazy(() => import('./certificates/certificates-page'));
const CouponsPage = lazy(() => import('./coupons/coupons-page'));
const OrderPage = lazy(() => import('./orders/order-page'));
const OrdersPage = lazy(() => import('./orders/orders-page'));
const PricesPage = lazy(() => import('./prices/prices-page'));

const navigation: NavigationGroup[] = [
  {
    title: 'Sales',
    links: [
      { to: '/admin/orders', label: 'Orders', icon: <ReceiptText /> },
      { to: '/admin/coupons', label: 'Coupons', icon: <TicketPercent /> },
      { to: '/admin/prices', label: 'Prices', icon: <Tags /> },
      { to: '/admin/access', label: 'Access', icon: <KeyRound /> },
    ],
  },
  {
    title: 'Course',
    links: [{ to: '/admin/certificates', label: 'Certificates', icon: <Award /> }],
  },
];

const notFound = (
  <EmptyState
    titleAs="h1"
    title="There is no such admin page"
    action={<ButtonLink to="/admin">Back to the admin area</ButtonLink>}
  />
);

export default function App() {
  return (
    <QueryProvider>
      <AdminFrame navigation={navigation}>
        <Suspense fallback={<Loading />}>
          <Routes>
            <Route path="/admin" element={<Navigate to="/admin/orders" replace />} />
            <Route path="/admin/orders" element={<OrdersPage />} />
            <Route path="/admin/orders/:id" element={<OrderPage />} />
            <Route path="/admin/coupons" element={<CouponsPage />} />
            <Route path="/admin/prices" element={<PricesPage />} />
            <Route path="/admin/access" element={<AccessPage />} />
            <Route path="/admin/certificates" element={<CertificatesPage />} />
            <Route path="*" element={notFound} />
          </Routes>
        </Suspense>
      </AdminFrame>
    </QueryProvider>
  );
}
