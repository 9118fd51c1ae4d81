const banksPath = '/admin/questions';
export const examSettingsPath = `${banksPath}/settings`;
export const regradePath = `${banksPath}/regrade`;

export const banksLink = { to: banksPath, label: 'Questions' };

export const bankPath = (bank: string) => `${banksPath}/${bank}`;
export const newQuestionPath = (bank: string) => `${bankPath(bank)}/new`;
export const questionPath = (bank: string, id: string) => `${bankPath(bank)}/edit/${id}`;
