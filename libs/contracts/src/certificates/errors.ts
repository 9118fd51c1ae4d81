export const certificatesErrors = {
  CERTIFICATE_NOT_FOUND: { status: 404, message: 'No certificate has this ID.' },
  CERTIFICATE_NOT_EARNED: { status: 403, message: 'Pass the final exam to earn your certificate.' },
  CERTIFICATE_REVOKED: { status: 410, message: 'This certificate has been revoked.' },
  NAME_NOT_PRINTABLE: { status: 422, message: 'This name cannot be printed on a certificate.' },
};
