import {
  authErrors,
  authRoutes,
  billingErrors,
  billingRoutes,
  certificatesErrors,
  certificatesRoutes,
  courseErrors,
  courseRoutes,
  routes,
  serviceOfPath,
  splitRouteKey,
} from '.';

const routesByService = {
  auth: authRoutes,
  billing: billingRoutes,
  course: courseRoutes,
  certificates: certificatesRoutes,
};
const pathOf = (key) => splitRouteKey(key).path;

it.each(Object.entries(routesByService))(
  'puts every route of %s on a path that leads to it',
  (service, own) => {
    expect(Object.keys(own).filter((key) => serviceOfPath(pathOf(key)) !== service)).toEqual([]);
  },
);

it('keeps internal routes, and only those, under /internal/', () => {
  const misplaced = Object.entries(routes).filter(
    ([key, { access }]) => (access === 'internal') !== pathOf(key).startsWith('/internal/'),
  );
  expect(misplaced).toEqual([]);
});

it('gives every path parameter a schema', () => {
  for (const [key, { params }] of Object.entries(routes)) {
    const inPath = pathOf(key).match(/(?<=:)\w+/g) ?? [];
    expect([key, Object.keys(params?.shape ?? {}).toSorted()]).toEqual([key, inPath.toSorted()]);
  }
});

it('gives each error code to one service', () => {
  const codes = [authErrors, billingErrors, courseErrors, certificatesErrors].flatMap(Object.keys);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});
