<slide-puzzle onwin={({ detail }) => detail.score}></slide-puzzle>
<slide-puzzle rules="modern"></slide-puzzle>
<block-drop onlines-cleared={({ detail }) => detail.moves}></block-drop>
<block-drop gravity={false}></block-drop>

<script lang="ts"></script>
