name: recipes
profile: recipes

vars:
  tagtide:
    taggings: "{{ ref('recipes', 'recipe_taggings') }}"
    top_k: 3
