{{ config(materialized='ephemeral') }}

{{ recent_partners(
    cooccurrences=ref('tagtide', 'int_cooccurrences'),
    tag_priors=ref('tagtide', 'srv_tag_priors')
) }}
