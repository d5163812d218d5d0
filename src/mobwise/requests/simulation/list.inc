// Every kind of scene, the usual one first. MOBWISE_SCENE_KIND(name) stands for `SceneKind name_scene_kind()`.
MOBWISE_SCENE_KIND(mobs)
MOBWISE_SCENE_KIND(wildlife)
MOBWISE_SCENE_KIND(village)
