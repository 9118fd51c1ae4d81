import type { Curriculum, ListedModule } from '@foothold/contracts';
import { Button, ButtonLink, EmptyState, Stack, TextField } from '@foothold/ui';
import { BookOpen, Plus } from 'lucide-react';
import { useState } from 'react';
import { AdminPage } from '../../shared/admin-page';
import { Loaded } from '../../shared/loaded';
import { useCurriculum } from '../use-curriculum';
import { ModuleCard } from './module-card';
import { ModuleDialog } from './module-dialog';

export function OutlinePage() {
  const query = useCurriculum();
  const [editing, setEditing] = useState<ListedModule | 'new'>();
  const chosen = editing === 'new' ? undefined : editing;

  const actions = (
    <>
      <ButtonLink to="/admin/curriculum/tracks" variant="secondary">
        Tracks
      </ButtonLink>
      <Button disabled={!query.data} onClick={() => setEditing('new')}>
        <Plus />
        Add module
      </Button>
    </>
  );

  return (
    <AdminPage
      title="Curriculum"
      description="Learners see a chapter once both it and its module are published."
      actions={actions}
    >
      <Loaded query={query}>
        {(curriculum) => (
          <>
            <Modules curriculum={curriculum} onEdit={setEditing} />
            {editing && (
              <ModuleDialog
                module={curriculum.modules.find(({ id }) => id === chosen?.id) ?? chosen}
                tracks={curriculum.tracks}
                onClose={() => setEditing(undefined)}
              />
            )}
          </>
        )}
      </Loaded>
    </AdminPage>
  );
}

interface ModulesProps {
  curriculum: Curriculum;
  onEdit: (module: ListedModule) => void;
}

function Modules({ curriculum, onEdit }: ModulesProps) {
  const [search, setSearch] = useState('');
  if (curriculum.modules.length === 0) {
    return (
      <EmptyState
        icon={<BookOpen />}
        title="No modules yet"
        description="Add a module, then put chapters in it."
      />
    );
  }

  const matches = ({ title }: { title: string }) =>
    title.toLowerCase().includes(search.trim().toLowerCase());
  const found = curriculum.modules.filter((module) => [module, ...module.chapters].some(matches));

  return (
    <Stack>
      <TextField
        type="search"
        label="Search modules and chapters"
        placeholder="Search modules and chapters"
        hideLabel
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.map((module) => (
        <ModuleCard
          key={module.id}
          curriculum={curriculum}
          module={module}
          shownChapters={matches(module) ? module.chapters : module.chapters.filter(matches)}
          onEdit={() => onEdit(module)}
        />
      ))}
      {found.length === 0 && <EmptyState title={`Nothing matches “${search}”`} />}
    </Stack>
  );
}
