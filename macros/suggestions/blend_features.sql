{#
    The blend is a logistic regression. Each feature is a signal, which describes a candidate tag, times a condition,
    which describes the request: the last post's tags can count for much after a minute and little after a month.
#}
{% macro blend_signals() %}{{ return(dict(user_and_site_signals(), **cued_signals())) }}{% endmacro %}

{% macro user_and_site_signals() %}
    {{ return({
        'any_tag': '1',

        'users_own': 'sign(user_uses)',
        'user_count': 'ln(1 + user_uses)',
        'user_share': 'sqrt(user_uses / (user_posts + 1))',
        'activation': 'sqrt(activation / (all_activation + 1e-9))',
        'last_post': 'in_last_post',
        'session_share': 'session_uses / (session_posts + 1)',
        'last_few_posts': 'fast_decay',
        'last_dozens_of_posts': 'sqrt(slow_decay)',
        'log_lately': 'ln(1 + 100 * slow_decay) / 3',
        'last_days': 'sqrt(daily_decay / (daily_decay + 4))',

        'popular': 'ln(1 + 1000 * site_share) / 3',
        'popular_lately': 'ln(1 + 1000 * recent_site_share) / 3',
        'many_users': 'ln(1 + site_users) / 2',
        'few_users': '2 * (1 - sign(user_uses)) / (1 + site_users)',
        'users_own_many_users': 'sign(user_uses) * ln(1 + site_users) / 2',
        'users_own_popular': 'sign(user_uses) * ln(1 + 1000 * site_share) / 3',
        'users_own_site_posts': 'sign(user_uses) * ln(1 + site_posts) / 3',
    }) }}
{% endmacro %}

{# These are 0 where a request has no resource, words or given tags. #}
{% macro cued_signals() %}
    {{ return({
        'already_put_here': 'was_on_resource',
        'own_posts_like_resource': 'sqrt(resource_match / (all_resource_match + 0.1))',
        'log_like_resource': 'ln(1 + 100 * resource_match / (all_resource_match + 0.1)) / 3',
        'own_posts_with_given': 'sqrt(given_match / (all_given_match + 0.5))',
        'own_posts_with_words': 'sqrt(word_match / (all_word_match + 0.3))',

        'resources_own': 'sign(resource_uses)',
        'resource_count': 'ln(1 + resource_votes)',
        'resources_top': 'resource_votes / (most_resource_uses + 0.5)',
        'resource_share': 'sqrt(resource_share)',
        'resource_lately': 'sqrt(resource_recency)',
        'resource_posts_with_given': 'sqrt(resource_share_with_given)',
        'both_own': 'sign(user_uses * resource_uses)',
        'both_share': 'sqrt(resource_share * user_uses / (user_posts + 1))',
        'resources_own_many_users': 'sign(resource_uses) * ln(1 + site_users) / 2',
        'resources_own_popular': 'sign(resource_uses) * ln(1 + 1000 * site_share) / 3',

        'goes_with_resource': 'sqrt(resource_link)',
        'log_resource_link': 'ln(1 + 300 * resource_link) / 3',
        'users_own_goes_with_resource': 'sign(user_uses) * sqrt(resource_link)',
        'resources_own_goes_with_resource': 'sign(resource_uses) * sqrt(resource_link)',
        'ever_with_given': 'sign(given_link)',
        'goes_with_given': 'sqrt(given_link)',
        'given_lift': 'ln(1 + given_link / (site_share + 0.002)) / 2',

        'goes_with_heading': 'sqrt(heading_link)',
        'goes_with_one_word': 'greatest(best_heading_link - site_share, 0)',
        'goes_with_words': 'sqrt(word_link)',
        'words_lift': 'ln(1 + word_link / (site_share + 0.002))',
        'telling_words': 'sqrt(word_votes)',
        'like_its_texts': '2 * sqrt(word_cosine)',
        'much_like_its_texts': '3 * word_cosine',
        'rare_like_its_texts': '3 * sqrt(word_cosine / (1 + site_users))',

        'named': 'is_named',
        'named_in_text': 'sign(text_mentions)',
        'named_often': 'ln(1 + text_mentions)',
        'named_anywhere': 'sign(name_length)',
        'long_name': 'ln(1 + name_length) / 2',
        'named_by_common_word': 'sqrt(naming_chances / (naming_chances + 20))',
        'naming_rate': 'sqrt(naming_rate)',
        'naming_surprise': 'ln((naming_chances + 2) / (naming_rate * (naming_chances + 2) + 2)) / 2',
        'named_like_its_texts': '2 * coverage * sqrt(word_cosine)',
        'name_in_heading': 'heading_coverage * heading_coverage',
        'name_in_pieces': 'coverage * coverage',
        'named_popular': 'sign(name_length) * ln(1 + 1000 * site_share) / 3',
    }) }}
{% endmacro %}

{% macro blend_conditions() %}
    {{ return({
        'always': '1',
        'predicted_jaccard': 'sqrt(predicted_jaccard)',
        'log_gap': 'ln(1 + idle_seconds) / 10',
        'last_jaccard': 'last_jaccard',
        'mean_jaccard': 'sqrt(mean_jaccard)',
        'recent_jaccard': 'sqrt(recent_jaccard)',
        'recently_adopts': 'sqrt(recent_adoption)',
        'recently_invents': 'novelty',
        'resource_like_last_post': 'sqrt(last_resource_match)',
        'new_user': '1 - sign(user_posts)',
        'user_history': 'ln(1 + user_posts) / 3',
        'repeats_own_tags': '(all_user_uses - user_vocabulary) / (all_user_uses + 1)',
        'adopts_resource_tags': 'sqrt(adoption_rate)',
        'usual_length': 'ln(1 + all_user_uses / greatest(user_posts, 1))',
        'last_length': 'ln(1 + last_post_tags) / 2',
        'recent_length': 'ln(1 + recent_length)',
        'return_visit': 'is_return_visit',
        'new_resource': '1 - sign(resource_posts)',
        'resource_history': 'ln(1 + resource_posts) / 3',
        'resource_vocabulary': 'ln(1 + resource_vocabulary) / 3',
        'resource_agreement': 'resource_agreement',
        'no_resource': 'cast(not names_resource as integer)',
        'has_words': 'has_heading',
        'has_text': 'has_text',
        'tags_given': 'ln(1 + given_tags)',
    }) }}
{% endmacro %}

{# Each (signal, condition) that has a weight, with its prior. #}
{% macro blend_features() %}
    {% set features = {} %}
    {% for signal, priors in blend_priors().items() %}
        {% for condition, prior in priors.items() %}
            {% do features.update({(signal, condition): prior}) %}
        {% endfor %}
    {% endfor %}
    {{ return(features) }}
{% endmacro %}
