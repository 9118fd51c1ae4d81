export { ButtonAnchor, type ButtonAnchorProps } from './actions/button-anchor';
export { ButtonLink, type ButtonLinkProps } from './actions/button-link';
export { Button, type ButtonProps } from './actions/button';
export { CopyButton, type CopyButtonProps } from './actions/copy-button';
export { DownloadButton, type DownloadButtonProps } from './actions/download-button';
export { IconButton, type IconButtonProps } from './actions/icon-button';
export { Pagination, type PaginationProps } from './actions/pagination';

export { Logo, type LogoProps } from './brand/logo';
export { showBrand } from './brand/page-brand';

export { Badge, type BadgeTone, type BadgeProps } from './content/badge';
export { Card, type CardProps } from './content/card';
export { Eyebrow } from './content/eyebrow';
export { Prose, type ProseProps } from './content/prose';
export { QuestionText } from './content/question-text';
export { Table, type TableColumn, type TableProps } from './content/table';
export { Text, type TextProps } from './content/text';

export { ConfirmDialog, type ConfirmDialogProps } from './dialogs/confirm-dialog';
export { Dialog, type DialogProps } from './dialogs/dialog';

export { Alert, type AlertTone, type AlertProps } from './feedback/alert';
export { EmptyState, type EmptyStateProps } from './feedback/empty-state';
export { ErrorPanel, type ErrorPanelProps } from './feedback/error-panel';
export { Loading, type LoadingProps } from './feedback/loading';
export { ProgressBar, type ProgressBarProps } from './feedback/progress-bar';
export { Spinner, type SpinnerProps } from './feedback/spinner';

export { Checkbox, type CheckboxProps } from './forms/checkbox';
export { FileField, type FileFieldProps } from './forms/file-field';
export { PasswordField, type PasswordFieldProps } from './forms/password-field';
export type { RadioCardOption } from './forms/radio-card';
export { RadioCards, type RadioCardsProps } from './forms/radio-cards';
export { Select, type SelectProps } from './forms/select';
export { TextArea, type TextAreaProps } from './forms/text-area';
export { TextField, type TextFieldProps } from './forms/text-field';
export type { FieldProps } from './forms/use-field';

export { formatDateTime, formatDate } from './helpers/format-date';
export { formatMoney } from './helpers/format-money';
export { formatSize } from './helpers/format-size';
export { saveFile } from './helpers/save-file';
export { usePageTitle } from './helpers/use-page-title';

export type { Gap } from './layout/box-props';
export { Cluster, type ClusterProps } from './layout/cluster';
export { Container, type ContainerWidth, type ContainerProps } from './layout/container';
export { Main } from './layout/main';
export { NavLink, type NavLinkProps } from './layout/nav-link';
export { PageFrame, type PageFrameProps } from './layout/page-frame';
export { PageHeader, type PageHeaderProps } from './layout/page-header';
export { SkipLink, type SkipLinkProps } from './layout/skip-link';
export { Stack, type StackProps } from './layout/stack';
export { VisuallyHidden, type VisuallyHiddenProps } from './layout/visually-hidden';
